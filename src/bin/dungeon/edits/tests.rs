//! A small source for each row of the table, and what one of its edits must make of it.

use super::*;
use crate::program::Language::{self, C, Cpp, Java, Python};
use crate::program::step::ObservedStep;
use crate::program::syntax::{Code, Kind};
use crate::run::FileNames;

struct Fixture {
    propose: Propose,
    language: Language,
    before: &'static str,
    after: &'static str,
}

const fn fixture(
    propose: Propose,
    language: Language,
    before: &'static str,
    after: &'static str,
) -> Fixture {
    Fixture { propose, language, before, after }
}

/// The length makes a new row of the table need a fixture.
const FIXTURES: [Fixture; RULES.len()] = [
    fixture(
        meeting_first::reorder,
        Python,
        "for d in ways:\n    if seen[p][h]: continue\n    if p == h: return n\n    push(p)\n",
        "for d in ways:\n    if p == h: return n\n    if seen[p][h]: continue\n    push(p)\n",
    ),
    fixture(
        keys::restate_key,
        C,
        "int f() { for (;;) { p = a + u; h = b + w; k = p ^ h; if (!v[k]) v[k] = 1; } }",
        "int f() { for (;;) { p = a + u; h = b + w; k = p * 441 + h; if (!v[k]) v[k] = 1; } }",
    ),
    fixture(
        keys::complete_key,
        Cpp,
        "struct S { int a, b, c, d; bool is(S o) { return a == o.a && b == o.b && c == o.c; } };",
        "struct S { int a, b, c, d; bool is(S o) { return a == o.a && b == o.b && c == o.c && d == o.d; } };",
    ),
    fixture(
        meeting::add_the_other_half,
        Python,
        "met = new[:2] == old[2:]",
        "met = new[:2] == old[2:] and new[2:] == old[:2]",
    ),
    fixture(
        meeting::bring_together,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; g(p, h); } }",
        "int f() { for (;;) { p = a + u; h = b + v; if(p == b && h == a) h = p; g(p, h); } }",
    ),
    fixture(directions::sort_letters, Python, "order = 'NSEW'", "order = 'NSWE'"),
    fixture(
        directions::invert,
        C,
        "void f() { if (s[i] == \"NSWE\"[j]) pull[j] = i; }",
        "void f() { if (s[i] == \"NSWE\"[j]) pull[i] = j; }",
    ),
    fixture(
        reading::exchange_sides,
        C,
        "#define id(x, y) (x * n + y)\nvoid f() { scanf(\"%d%d\", &n, &m); }",
        "#define id(x, y) (x * m + y)\nvoid f() { scanf(\"%d%d\", &n, &m); }",
    ),
    fixture(
        repeats::in_parallel,
        C,
        "void f(int i, int k) { x -= dx[i]; y -= dy[i]; g(dx[k]); }",
        "void f(int i, int k) { x -= dx[k]; y -= dy[k]; g(dx[k]); }",
    ),
    fixture(exchanges::move_offset, Python, "to = (r + 1, c)", "to = (r, c + 1)"),
    fixture(exchanges::exchange_letters, Python, "s = at('H') + at('P')", "s = at('P') + at('H')"),
    fixture(
        seen::improve_distance,
        C,
        "void f(int n) { if (d[p] < 999) return; d[p] = n; f(n + 1); }",
        "void f(int n) { if (d[p] <= n) return; d[p] = n; f(n + 1); }",
    ),
    fixture(
        printing::stop_after_the_answer,
        Python,
        "while q:\n    print(n)\n    break\n",
        "while q:\n    print(n)\n    exit()\n",
    ),
    fixture(
        meeting::let_meetings_through,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (!seen[p][h]) push(p, h); } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (!seen[p][h] || (p == b && h == a)) push(p, h); } }",
    ),
    fixture(typos::change_joint, Python, "ok = a or b", "ok = a and b"),
    fixture(
        seen::key_by_both,
        C,
        "int v[9]; int f() { v[s] = 1; for (;;) { p = a + u; h = b + w; if (!v[p]) v[p] = 1; } }",
        "int v[9][9]; int f() { for (;;) { p = a + u; h = b + w; if (!v[p][h]) v[p][h] = 1; } }",
    ),
    fixture(
        seen::mark_on_push,
        C,
        "void f() { seen[old] = 1; if (!seen[to]) push(to); }",
        "void f() { seen[old] = 1; if (!seen[to]) { seen[to] = 1; push(to); } }",
    ),
    fixture(
        seen::add_seen_set,
        Python,
        "while q:\n    for u, v in ways:\n        p, h = a + u, b + v\n        push(p, h)\n",
        "seen = set()\nwhile q:\n    for u, v in ways:\n        p, h = a + u, b + v\n        \
         if (p, h) in seen: continue\n        seen.add((p, h))\n        push(p, h)\n",
    ),
    fixture(
        limit::on_the_answer,
        Python,
        "print('Impossible' if n < 0 else str(n))",
        "print('Impossible' if n < 0 or n > 255 else str(n))",
    ),
    fixture(
        flow::keep_the_best,
        C,
        "int best = 999; void f() { for (;;) for (;;) if (met) { best = n + 1; } }",
        "int best = 999; void f() { for (;;) for (;;) if (met) { if (n + 1 < best) best = n + 1; } }",
    ),
    fixture(
        typos::unbalanced,
        Python,
        "px, py = 1, 2\ndef f():\n    a.px = px\n    a.py = px\n",
        "px, py = 1, 2\ndef f():\n    a.px = px\n    a.py = py\n",
    ),
    fixture(
        floor::clear_starts,
        C,
        "void f() { if (c == '.') w[i][j] = 1; if (c == 'H') { x = i; } }",
        "void f() { if (c == '.') w[i][j] = 1; if (c == 'H') { x = i; w[i][j] = 1; } }",
    ),
    fixture(counts::shift_the_answer, Python, "print(n + 1)", "print(n)"),
    fixture(
        typos::use_unread_table,
        Python,
        "pull[k] = 1\nfor d in ways:\n    h = r[d] + c[d]\n",
        "pull[k] = 1\nfor d in ways:\n    h = r[pull[d]] + c[pull[d]]\n",
    ),
    fixture(limit::move_limit, Python, "if n > 255: stop()", "if n >= 255: stop()"),
    fixture(
        limit::in_the_search,
        Python,
        "while q:\n    for d in ways:\n        push(n + 1)\n",
        "while q:\n    if n >= 255: break\n    for d in ways:\n        push(n + 1)\n",
    ),
    fixture(
        printing::respell,
        C,
        r#"void f() { puts("impossible"); }"#,
        r#"void f() { puts("Impossible"); }"#,
    ),
    fixture(printing::guard_answer, Python, "print(n)", r#"print("Impossible" if n > 255 else n)"#),
    fixture(
        printing::remove_extra_output,
        Python,
        "size = input('Size:')\nprint(size)\nprint('Steps:', n)\n",
        "size = input()\nprint(n)\n",
    ),
    fixture(
        reading::remove_count,
        Cpp,
        "void f() { cin >> t; while (t--) g(); }",
        "void f() { t = 1; while (t--) g(); }",
    ),
    fixture(
        reading::remove_files,
        C,
        r#"void f() { freopen("a", "r", stdin); g(); }"#,
        "void f() { g(); }",
    ),
    fixture(
        reading::skip_line_breaks,
        Java,
        "class A { void f() { row = in.nextLine(); } }",
        "class A { void f() { row = in.next(); } }",
    ),
    fixture(
        reading::stop_at_the_end,
        C,
        r#"void f() { while (scanf("%d", &n)) g(); }"#,
        r#"void f() { while (scanf("%d", &n) > 0) g(); }"#,
    ),
    fixture(reading::end_properly, C, "int main() { return 1; }", "int main() { return 0; }"),
    fixture(widening::numbers, C, "char map[20][20];", "char map[25][25];"),
    fixture(widening::types, C, "unsigned char steps;", "int steps;"),
    fixture(
        resets::clear,
        C,
        "int v[9]; void f() { while (more) { g(); for (;;) v[0]++; } }",
        "int v[9]; void f() { while (more) { memset(v, 0, sizeof(v)); g(); for (;;) v[0]++; } }",
    ),
    fixture(
        typos::likely,
        C,
        "int n, m; void f() { for (int j = 0; j < n; j++) g(j); }",
        "int n, m; void f() { for (int j = 0; j < m; j++) g(j); }",
    ),
    fixture(typos::others, Python, "cell = grid[col][row]", "cell = grid[row][col]"),
    fixture(
        reading::read_from_one,
        Cpp,
        "void f() { cin >> n >> pull; g(pull[4]); }",
        "void f() { cin >> n >> pull + 1; g(pull[4]); }",
    ),
    fixture(moves::reorder, Python, "pop()\nread()\n", "read()\npop()\n"),
    fixture(
        floor::restate_looks,
        Python,
        "if cell == '#': stop()",
        "if cell == '#' or cell == '!': stop()",
    ),
    fixture(
        flow::change_jump,
        Python,
        "for d in ways:\n    if lava: return\n",
        "for d in ways:\n    if lava: continue\n",
    ),
    fixture(
        flow::remove_else,
        Java,
        "class A { void f() {\n  if (a) { g(); } else if (b) h();\n} }",
        "class A { void f() {\n  if (a) { g(); }\n  if (b) h();\n} }",
    ),
    fixture(
        flow::add_else,
        Python,
        "if a: f()\nif b: g()\nif c: h()\nelse: i()\n",
        "if a: f()\nelif b: g()\nelif c: h()\nelse: i()\n",
    ),
    fixture(
        flow::leave_both_loops,
        Python,
        "n = -1\nwhile q:\n    for d in ways:\n        if met:\n            n = k\n            break\n",
        "n = -1\nwhile q and n == -1:\n    for d in ways:\n        if met:\n            n = k\n            break\n",
    ),
    fixture(expressions::regroup, Python, "if not rock or lava: f()", "if not (rock or lava): f()"),
    fixture(
        equality::define_equality,
        Python,
        "class S:\n  def __init__(self, p, h):\n    self.p, self.h = p, h\n",
        "class S:\n  def __init__(self, p, h):\n    self.p, self.h = p, h\n\n  def __eq__(self, other):\n    return (self.p, self.h) == (other.p, other.h)\n\n  def __hash__(self):\n    return hash((self.p, self.h))\n",
    ),
    fixture(
        equality::complete_order,
        Cpp,
        "struct S { int p, h; bool operator<(S o) const { return p < o.p; } };",
        "struct S { int p, h; bool operator<(S o) const { if(p != o.p) return p < o.p; return h < o.h; } };",
    ),
    fixture(
        equality::key_by_text,
        Java,
        "class A { Set<int[]> s; void f() { s.add(t); } }",
        "class A { Set<String> s; void f() { s.add(java.util.Arrays.toString(t)); } }",
    ),
    fixture(queue::first_in_first_out, Python, "state = q.pop()", "state = q.pop(0)"),
    fixture(moves::remove, Python, "push()\npop()\n", "push()\n"),
    fixture(
        moves::move_in,
        Python,
        "ok = True\nfor d in ways:\n    f(ok)\n",
        "for d in ways:\n    ok = True\n    f(ok)\n",
    ),
    fixture(
        moves::move_out,
        Python,
        "for s in level:\n    f(s)\n    n += 1\n",
        "for s in level:\n    f(s)\nn += 1\n",
    ),
    fixture(
        exchanges::exchange_names,
        C,
        "int n, m; int f(int x, int y) { return x < m && y < n; }",
        "int n, m; int f(int x, int y) { return x < n && y < m; }",
    ),
    fixture(
        repeats::in_every_copy,
        C,
        "void f(int x, int y) { if (!s[x][x]) s[x][x] = 1; }",
        "void f(int x, int y) { if (!s[x][y]) s[x][y] = 1; }",
    ),
    fixture(typos::remove_term, Python, "if met and odd: f()", "if met: f()"),
    fixture(
        siblings::complete,
        Python,
        "if a[x - 1] and safe: f()\nif a[x + 1] and safe: f()\nif a[x]: f()\n",
        "if a[x - 1] and safe: f()\nif a[x + 1] and safe: f()\nif a[x] and safe: f()\n",
    ),
    fixture(
        resets::reset_flag,
        C,
        "int dead; void f() { for (;;) { if (lava) dead = 1; } }",
        "int dead; void f() { for (;;) { dead = 0; if (lava) dead = 1; } }",
    ),
    fixture(
        terrain::forbid,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (g[p] == '#') continue; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (g[h] == '!') continue; if (g[p] == '#') continue; } }",
    ),
    fixture(
        terrain::hold_at_rock,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (g[p] == '#') continue; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (g[h] == '#') h = b; if (g[p] == '#') continue; } }",
    ),
    fixture(
        directions::sort,
        Python,
        "ways = [(-1, 0), (0, 1), (1, 0), (0, -1)]\nletters = 'NESW'\n",
        "ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]\nletters = 'NSWE'\n",
    ),
    fixture(
        meeting::restate_meeting,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (p == h || p == b) return n; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (p == h || p == b && h == a) return n; } }",
    ),
    fixture(
        meeting_first::look_up_at_the_mark,
        Python,
        "def ok(s):\n    return free(s) and not seen[s]\nfor t in steps:\n    seen[t] = True\n    if met(t): stop()\n",
        "def ok(s):\n    return free(s)\nfor t in steps:\n    if met(t): stop()\n    if seen[t]: continue\n    seen[t] = True\n",
    ),
    fixture(
        counts::shift_the_range,
        C,
        "void f() { for (int i = 1; i <= n; i++) g(i); }",
        "void f() { for (int i = 0; i < n; i++) g(i); }",
    ),
    fixture(
        counts::count_before_or_after,
        C,
        "void f() { q[r++] = s; }",
        "void f() { q[++r] = s; }",
    ),
    fixture(
        counts::shift_by_one,
        Python,
        "def f(n):\n    return n\n",
        "def f(n):\n    return n + 1\n",
    ),
];

/// The source after each of the edits that a rule proposes for it.
fn edited_texts(propose: Propose, language: Language, text: &str) -> Vec<String> {
    let code = Code::parse(language, text).unwrap();
    propose(&Model::new(&code, 255, &[])).iter().map(|edit| edit.applied(text)).collect()
}

fn assert_proposes(fixture: Fixture) {
    assert_proposes_with(None, fixture);
}

/// The step is in the last loop. Its variables are given as watching finds them, the new ones first.
fn assert_proposes_with(
    step: Option<[&str; 2]>,
    Fixture { propose, language, before, after }: Fixture,
) {
    let code = Code::parse(language, before).unwrap();
    let observed = step.map(|variables| {
        let [new, old] = variables.map(|it| it.split(' ').map(String::from).collect());
        ObservedStep { around: code.all(Kind::Loop).last().unwrap().span(), new, old }
    });
    let edits = propose(&Model::new(&code, 255, observed.as_slice()));
    let results = edits.iter().map(|edit| edit.applied(before)).collect_vec();
    assert!(results.iter().any(|result| result == after), "{after:?} is not among {results:#?}");
}

#[test]
fn each_row_of_the_table_proposes_the_edit_of_its_fixture() {
    FIXTURES.into_iter().for_each(assert_proposes);
}

#[test]
fn new_code_compares_cells_as_the_program_does() {
    assert_proposes_with(
        Some(["p h", "a b"]),
        fixture(
            meeting::restate_meeting,
            Cpp,
            "int f() { for (;;) { P p = go(a, d), h = go(b, e); if (same(p, h)) return n; } }",
            "int f() { for (;;) { P p = go(a, d), h = go(b, e); if (same(p, h) || (same(p, b) && same(h, a))) return n; } }",
        ),
    );
}

#[test]
fn a_test_that_is_noted_in_a_variable_is_restated() {
    assert_proposes(fixture(
        meeting::restate_meeting,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; int x = p == b && h == p; if (x) return n; } }",
        "int f() { for (;;) { p = a + u; h = b + v; int x = p == b && h == a; if (x) return n; } }",
    ));
}

#[test]
fn letters_that_stand_apart_are_sorted() {
    let (before, after) = ("char d[] = {'N', 'E', 'S', 'W'};", "char d[] = {'N', 'S', 'W', 'E'};");
    assert_proposes(fixture(directions::sort_letters, C, before, after));
}

#[test]
fn a_java_table_of_helens_cells_gets_those_of_paris() {
    assert_proposes(fixture(
        seen::key_by_both,
        Java,
        "class A { boolean[] v = new boolean[9]; void f() { for (;;) { p = a + u; h = b + w; if (!v[h]) v[h] = true; } } }",
        "class A { boolean[][] v = new boolean[9][9]; void f() { for (;;) { p = a + u; h = b + w; if (!v[h][p]) v[h][p] = true; } } }",
    ));
}

#[test]
fn java_leaves_both_loops_by_a_label() {
    assert_proposes(fixture(
        flow::leave_both_loops,
        Java,
        "class A { void f() { int n = -1; while (more) for (;;) if (met) { n = k; break; } } }",
        "class A { void f() { int n = -1; search: while (more) for (;;) if (met) { n = k; break search; } } }",
    ));
}

#[test]
fn a_base_in_a_macro_is_raised_and_a_longer_number_stays() {
    let (before, after) = ("#define ID(a) (a * 10 + 310)\n", "#define ID(a) (a * 25 + 310)\n");
    assert_proposes(fixture(widening::numbers, C, before, after));
}

#[test]
fn an_answer_that_a_helper_notes_ends_the_search() {
    assert_proposes(fixture(
        flow::leave_both_loops,
        C,
        "int n = 0; void go() { if (met) n = k; } int main() { while (more) go(); }",
        "int n = 0; void go() { if (met) n = k; } int main() { while (more && n == 0) go(); }",
    ));
}

#[test]
fn waiting_is_forbidden_where_the_program_refuses_other_steps() {
    assert_proposes_with(
        Some(["p h", "a b"]),
        fixture(
            terrain::forbid,
            Python,
            "for d in ways:\n    p, h = go(a, d), go(b, m[d])\n    if p < 0 or h < 0: continue\n",
            "for d in ways:\n    p, h = go(a, d), go(b, m[d])\n    if p < 0 or h < 0 or p == a: continue\n",
        ),
    );
}

#[test]
fn a_table_of_both_people_gets_no_more_indices() {
    let text = "int f() { for (;;) { p = a + u; h = b + w; if (!v[p][h]) v[p][b] = 1; } }";
    assert!(seen::key_by_both(&Model::new(&Code::parse(C, text).unwrap(), 255, &[])).is_empty());
}

#[test]
fn a_pruning_is_removed_and_a_test_of_bounds_is_not() {
    let before = "for s in q:\n    if abs(p - h) > 9: continue\n    if p > n: continue\n";
    let edits = moves::remove(&Model::new(&Code::parse(Python, before).unwrap(), 255, &[]));
    let results = edits.iter().map(|edit| edit.applied(before)).collect_vec();
    assert_eq!(results, ["for s in q:\n    if p > n: continue\n"]);
}

#[test]
fn a_table_that_is_only_marked_is_looked_up() {
    assert_proposes(fixture(
        seen::add_seen_set,
        C,
        "int f() { while (more) { v[a][b] = 1; for (;;) { p = a + u; h = b + w; } } }",
        "int f() { while (more) { if(v[a][b]) continue; v[a][b] = 1; for (;;) { p = a + u; h = b + w; } } }",
    ));
}

#[test]
fn a_small_letter_or_a_foreign_sign_is_a_typo() {
    assert_proposes(fixture(typos::likely, Python, "lava = c == '！'", "lava = c == '!'"));
    assert_proposes(fixture(typos::likely, Python, "west = c == 'w'", "west = c == 'W'"));
}

#[test]
fn a_set_of_tuples_gets_helens_cell_and_the_meeting_test_stays() {
    let before = "for d in ways:\n    a, b = x + r[d], y + c[d]\n    e, f = u + r[m[d]], v + c[m[d]]\n    \
        if bad(a, b): continue\n    if (a, b) == (e, f): stop()\n    if (a, b) not in seen:\n        seen.add((a, b))\n";
    let code = Code::parse(Python, before).unwrap();
    let edits = seen::key_by_both(&Model::new(&code, 255, &[]));
    let after =
        before.replace("(a, b) not", "(a, b, e, f) not").replace("((a, b))", "((a, b, e, f))");
    assert_eq!(edits.first().map(|edit| edit.applied(before)), Some(after));
}

#[test]
fn a_key_loses_its_count_of_steps() {
    assert_proposes(fixture(
        typos::likely,
        Python,
        "key = p + ',' + h + ',' + n",
        "key = p + ',' + h",
    ));
}

#[test]
fn a_second_lookup_and_the_test_of_a_helper_are_removed() {
    assert_proposes(fixture(
        moves::remove,
        Python,
        "if v[p][h] or v[h][p]: f()",
        "if v[p][h]: f()",
    ));
    assert_proposes(fixture(
        moves::remove,
        C,
        "int f() { return p == h; }",
        "int f() { return 0; }",
    ));
}

#[test]
fn nothing_is_mended_by_adding_zero() {
    let before = "def f(n):\n    return n + 1\n";
    let edits = edited_texts(counts::shift_by_one, Python, before);
    assert!(edits.iter().any(|edit| edit.ends_with("return n\n")));
    assert!(edits.iter().all(|edit| !edit.contains("+ 0")));
}

#[test]
fn the_limit_is_held_against_the_state_that_is_expanded() {
    let with = |test| {
        format!(
            "void f() {{ while (q) {{ S u; if ({test}) break; for (;;) {{ S v = u; v.n++; g(u.n); }} }} }}"
        )
    };
    let (before, after) = (with("k > 255").leak(), with("u.n >= 255").leak());
    assert_proposes(fixture(limit::in_the_search, Cpp, before, after));
}

#[test]
fn the_two_halves_of_a_queue_are_enlarged_together() {
    assert_proposes(fixture(
        widening::numbers,
        C,
        "int p[N * N], h[N * N], d[N * N][N * N];",
        "int p[200000], h[200000], d[N * N][N * N];",
    ));
}

#[test]
fn a_set_that_is_only_looked_up_is_marked() {
    let before = "v = set()\nfor s in q:\n    if s in v: continue\n";
    assert_proposes(fixture(
        seen::mark_on_push,
        Python,
        before,
        format!("{before}    v.add(s)\n").leak(),
    ));
}

#[test]
fn a_test_for_rock_and_lava_at_once_is_parted() {
    let with = |tests| format!("for d in ways:\n    p, h = a + u, b + v\n    {tests}\n").leak();
    let both = with("if g[h] in \"#!\": continue");
    let parted = with("if g[h] == \"#\": h = b\n    if g[h] == \"!\": continue");
    assert_proposes(fixture(terrain::hold_at_rock, Python, both, parted));
    let both = with("if g[h] != '.': h = b");
    let parted = with("if g[h] == '!': continue\n    if g[h] == '#': h = b");
    assert_proposes(fixture(terrain::forbid, Python, both, parted));
}

#[test]
fn a_table_for_each_person_becomes_one_for_both() {
    let with = |tables, seen| {
        format!("int {tables}; int f() {{ for (;;) {{ p = a + u; h = b + w; {seen} }} }}").leak()
    };
    let apart = with("v[9], z[9]", "if (v[p] || z[h]) continue; v[p] = 1; z[h] = 1;");
    let joined = with("v[9][9]", "if (v[p][h]) continue; v[p][h] = 1;");
    assert_proposes(fixture(seen::key_by_both, C, apart, joined));
}

#[test]
fn a_set_of_cells_becomes_one_of_states() {
    let with = |key| {
        format!("for d in ways:\n    p, h = a + u, b + v\n    if {key} not in s: s.add({key})\n")
            .leak()
    };
    assert_proposes(fixture(seen::key_by_both, Python, with("p"), with("(p, h)")));
}

#[test]
fn pasted_directions_get_a_seen_set_where_the_state_leaves_the_queue() {
    let with = |set, guard| {
        format!("{set}while q:\n    a = q.pop()\n    {guard}b = north(a)\n    b = south(a)\n")
            .leak()
    };
    let guard = "if (a.p, a.h) in seen: continue\n    seen.add((a.p, a.h))\n    ";
    let added = fixture(seen::add_seen_set, Python, with("", ""), with("seen = set()\n", guard));
    assert_proposes_with(Some(["b.p b.h", "a.p a.h"]), added);
}

#[test]
fn a_ring_wraps_at_the_size_of_its_array() {
    let with = |modulus| {
        format!("#define N 9000\nint q[N]; void f() {{ r = (r + 1) % {modulus}; }}").leak()
    };
    assert_proposes(fixture(widening::numbers, C, with("900"), with("N")));
}

#[test]
fn a_search_is_not_called_twice_to_guard_its_answer() {
    let with = |end| format!("def f():\n    return -1\n{end}").leak();
    let guarded = with("steps = f()\nprint(\"Impossible\" if steps <= 0 else steps)");
    assert_proposes(fixture(printing::guard_answer, Python, with("print(f())"), guarded));
    let respelt = "def f():\n    return \"Impossible\"\n";
    assert_proposes(fixture(printing::respell, Python, with(""), respelt));
}

#[test]
fn a_narrow_field_is_widened_though_a_variable_of_its_name_is_read() {
    let with = |kind| format!("struct S {{ {kind} n; }}; void f() {{ scanf(\"%d\", &n); }}").leak();
    assert_proposes(fixture(widening::types, C, with("char"), with("int")));
}

#[test]
fn a_row_that_is_compared_with_lava_gets_its_index_and_no_twin() {
    let edits = edited_texts(floor::restate_looks, Python, "if g[r][c] == '#' or g[r] == '!': f()");
    assert!(edits.iter().all(|edit| !edit.contains("g[r][c] == '!'")));
}

#[test]
fn a_scanner_called_in_is_no_operator() {
    let before = "class A { void f() { Scanner in = open(); row = in.next(); } }";
    let edits = edited_texts(typos::likely, Java, before);
    assert!(edits.iter().all(|edit| !edit.contains("not in")));
}

#[test]
fn a_missing_test_for_an_exchange_joins_that_for_a_shared_cell() {
    assert_proposes(fixture(
        meeting::restate_meeting,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (p == h) return n; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (p == h || (p == b && h == a)) return n; } }",
    ));
}

#[test]
fn a_wrong_test_for_lava_is_restated() {
    assert_proposes(fixture(
        terrain::forbid,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (g[p] == '#' || h == '!') continue; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (g[p] == '#' || g[h] == '!') continue; } }",
    ));
}

#[test]
fn a_lookup_leaves_a_long_guard_for_the_mark() {
    assert_proposes(fixture(
        meeting_first::look_up_at_the_mark,
        Python,
        "for d in ways:\n    if wall or s in seen: continue\n    if p == h: return n\n    seen.add(s)\n",
        "for d in ways:\n    if wall: continue\n    if p == h: return n\n    if s in seen: continue\n    seen.add(s)\n",
    ));
}

#[test]
fn what_is_asked_about_paris_is_asked_about_helen() {
    let with = |test| {
        format!("for d in ways:\n    p, h = a + u, b + v\n    {test}if p in fire: continue\n")
            .leak()
    };
    assert_proposes(fixture(
        terrain::forbid,
        Python,
        with(""),
        with("if h in fire: continue\n    "),
    ));
}

#[test]
fn a_test_that_is_there_gets_no_twin() {
    let text = "int f() { for (;;) { p = a + u; h = b + v; if (g[h] == '!') break; } }";
    let edits = edited_texts(terrain::forbid, C, text);
    assert!(!edits.is_empty());
    assert!(edits.iter().all(|edit| !edit.contains("(g[h] == '!') continue")));
}

#[test]
fn the_wrong_coordinate_is_moved() {
    let with = |step| format!("void f(int r, int c) {{ {step}; }}").leak();
    assert_proposes(fixture(repeats::in_parallel, C, with("r = r + 1"), with("c = c + 1")));
}

#[test]
fn a_test_of_bounds_does_not_make_way_for_one_of_lava() {
    let text = "int f() { for (;;) { p = a + u; h = b + v; if (p > n || g[p] == '#') continue; } }";
    let edits = edited_texts(terrain::forbid, C, text);
    assert!(!edits.is_empty() && edits.iter().all(|edit| edit.contains("p > n")));
}

#[test]
fn a_search_with_no_test_for_a_meeting_gets_one() {
    let with =
        |test| format!("int f() {{ for (;;) {{ p = a + u; h = b + v; {test}g(n + 1); }} }}").leak();
    let tested = with("if(p == h || (p == b && h == a)) return n + 1; ");
    assert_proposes(fixture(meeting::restate_meeting, C, with(""), tested));
}

#[test]
fn a_tuple_is_put_back_whole() {
    let with = |action| format!("for d in ways:\n    if rock(h): {action}\n").leak();
    let held = fixture(terrain::hold_at_rock, Python, with("continue"), with("h = b"));
    assert_proposes_with(Some(["p[0] p[1] h[0] h[1]", "a[0] a[1] b[0] b[1]"]), held);
}

#[test]
fn a_constant_takes_the_value_of_one_that_looks_like_it() {
    let with = |base| format!("key = p * {base} + h\np = key // 400").leak();
    assert_proposes(fixture(typos::likely, Python, with(200), with(400)));
}

#[test]
fn a_helper_refuses_as_another_does() {
    let with =
        |answer| format!("def f(p):\n  if rock: return {answer}\ndef g():\n  return None\n").leak();
    assert_proposes(fixture(flow::change_jump, Python, with("p"), with("None")));
}

#[test]
fn a_test_that_keeps_rock_from_the_next_is_only_narrowed() {
    let with = |test| {
        format!("for d in ways:\n    p, h = a + u, b + v\n    if {test}: continue\n    if g[h] == '#': h = b\n").leak()
    };
    assert_proposes(fixture(
        floor::restate_looks,
        Python,
        with("g[h] != '.'"),
        with("g[h] == '!'"),
    ));
}

#[test]
fn the_zero_of_a_search_that_gives_up_is_no_answer() {
    let with = |test| format!("print('Impossible' if {test} else n)").leak();
    assert_proposes(fixture(
        limit::on_the_answer,
        Python,
        with("n > 255"),
        with("n > 255 or n <= 0"),
    ));
}

#[test]
fn no_empty_if_is_left_behind() {
    let before = "void f() { if (a == b) g(); }";
    let edits = moves::remove(&Model::new(&Code::parse(C, before).unwrap(), 255, &[]));
    assert_eq!(edits.iter().map(|edit| edit.applied(before)).collect_vec(), ["void f() { }"]);
}

#[test]
fn a_lint_with_no_fix_proposes_nothing() {
    let code = Code::parse(C, "void f() { seen[a][b][c][c] = 1; }").unwrap();
    let findings = crate::lints::find(&code, &FileNames::new(None, None));
    assert_eq!((findings.len(), of_findings(&findings).count()), (1, 0));
}

#[test]
fn the_mask_of_a_cell_is_widened() {
    assert_proposes(fixture(widening::numbers, Python, "h = key & 511", "h = key & 1023"));
}

#[test]
fn a_number_in_a_choice_gives_way_to_the_word() {
    let with = |none| format!("print(n if met else {none})").leak();
    assert_proposes(fixture(printing::respell, Python, with("-1"), with("\"Impossible\"")));
    assert_proposes(fixture(
        printing::respell,
        Cpp,
        "void f() { cout << (met ? n : -1) << endl; }",
        r#"void f() { if(met) cout << n << endl; else cout << "Impossible" << endl; }"#,
    ));
}

#[test]
fn a_key_that_is_written_out_is_restated_in_each_copy() {
    let with = |key| format!("for d in ways:\n  if {key} not in v: v.add({key})\n").leak();
    let restated = fixture(keys::restate_key, Python, with("a + b"), with("(a, b)"));
    assert_proposes_with(Some(["a b", "p h"]), restated);
}

#[test]
fn the_area_of_the_map_gives_way_to_the_limit() {
    let with = |test| format!("while q:\n  if {test}: continue\n  push(t + 1)\n").leak();
    assert_proposes(fixture(limit::in_the_search, Python, with("t > n * m"), with("t >= 255")));
}

#[test]
fn a_missing_copy_goes_below_the_comment_of_its_block() {
    let with = |last| {
        let block = |copy| format!("  // Turn.\n  {copy}t.x++;\n  go(t);\n");
        format!("void f() {{\n{}{}}}", block("t = o; ").repeat(3), block(last)).leak()
    };
    assert_proposes(fixture(siblings::complete, C, with(""), with("t = o;\n  ")));
}

#[test]
fn a_typo_in_a_macro_is_undone() {
    let with = |lava, less| format!("#define LAVA '{lava}'\n#define IN(x) (x {less} n)\n").leak();
    assert_proposes(fixture(typos::likely, C, with('|', "<"), with('!', "<")));
    assert_proposes(fixture(typos::likely, C, with('!', "<="), with('!', "<")));
}

#[test]
fn a_range_is_shifted_at_both_ends() {
    let with = |range| format!("for i in range({range}): f(i)").leak();
    assert_proposes(fixture(counts::shift_the_range, Python, with("1, n + 1"), with("n")));
}

#[test]
fn a_set_that_nothing_fills_is_offered_for_one_that_is_filled() {
    let with = |set| format!("rock = set()\nlava = set()\n{set}.add(c)\nb = p in lava").leak();
    assert_proposes(fixture(typos::others, Python, with("rock"), with("lava")));
}

#[test]
fn a_loop_that_reads_one_element_is_given_its_counter() {
    let with = |index| format!("for k in range(4): pull(magnet[{index}])").leak();
    assert_proposes(fixture(typos::likely, Python, with("0"), with("k")));
}

#[test]
fn a_wrong_sign_is_the_first_thing_tried_in_a_table_of_offsets() {
    let code = Code::parse(C, "int d[] = {-1};").unwrap();
    let edits = typos::likely(&Model::new(&code, 255, &[]));
    assert_eq!(edits[0].applied(&code.text), "int d[] = {1};");
}

#[test]
fn a_size_that_holds_the_longest_side_is_raised_last() {
    let code = Code::parse(C, "char map[22][22]; int queue[1000];").unwrap();
    let edits = widening::numbers(&Model::new(&code, 255, &[]));
    assert_eq!(edits[0].applied(&code.text), "char map[22][22]; int queue[200000];");
}

#[test]
fn lava_is_parted_from_what_holds_helen() {
    assert_proposes(fixture(
        terrain::forbid,
        C,
        "void f() { for (;;) for (;;) { if (rock(h) || lava(h)) h = b; } }",
        "void f() { for (;;) for (;;) { if (lava(h)) continue; if (rock(h)) h = b; } }",
    ));
}

#[test]
fn rock_is_parted_from_what_refuses_a_step() {
    assert_proposes(fixture(
        terrain::hold_at_rock,
        C,
        "int f() { for (;;) { p = a + u; h = b + v; if (lava(h) || rock(h)) continue; } }",
        "int f() { for (;;) { p = a + u; h = b + v; if (rock(h)) h = b; if (lava(h)) continue; } }",
    ));
}

#[test]
fn helen_is_put_back_in_both_coordinates() {
    assert_proposes(fixture(
        terrain::hold_at_rock,
        Python,
        "for d in ways:\n  a, b, c, e = w + r, x + s, y + t, z + u\n  if a == c and b == e: f()\n  if rock:\n    c = y\n",
        "for d in ways:\n  a, b, c, e = w + r, x + s, y + t, z + u\n  if a == c and b == e: f()\n  if rock:\n    c = y\n    e = z\n",
    ));
}

#[test]
fn a_field_is_changed_on_both_sides() {
    assert_proposes(fixture(
        repeats::in_parallel,
        Cpp,
        "struct S { int x, n; bool operator<(S o) const { return x > o.x; } };",
        "struct S { int x, n; bool operator<(S o) const { return n > o.n; } };",
    ));
}

#[test]
fn all_the_joints_of_a_condition_are_changed() {
    assert_proposes(fixture(
        typos::change_joint,
        Python,
        "if a and b and c: f()",
        "if a or b or c: f()",
    ));
}

#[test]
fn a_count_that_is_passed_on_is_not_changed() {
    assert_proposes(fixture(
        typos::likely,
        C,
        "void f() { push(p, n++); }",
        "void f() { push(p, n + 1); }",
    ));
}

#[test]
fn a_key_gets_a_base_that_no_coordinate_reaches() {
    assert_proposes(fixture(
        keys::restate_key,
        Python,
        "key = a * 1000 + b * 100 + c * 10 + d",
        "key = ((a * 20 + b) * 20 + c) * 20 + d",
    ));
}

#[test]
fn both_bounds_are_corrected_at_once() {
    let with = |less| format!("if x < 0 or x >= n{less} or y >= m{less}: f()").leak();
    assert_proposes(fixture(repeats::in_parallel, Python, with(" - 1"), with("")));
}

#[test]
fn cells_that_are_compared_as_tuples_stay_so() {
    let with = |more| format!("for d in ways:\n  if (a, b) == (c, d){more}: f()\n").leak();
    let both = with(" or ((a, b) == (y, z) and (c, d) == (w, x))");
    let added = fixture(meeting::restate_meeting, Python, with(""), both);
    assert_proposes_with(Some(["a b c d", "w x y z"]), added);
}

#[test]
fn a_test_of_bounds_keeps_its_joints() {
    let code = Code::parse(Python, "if x < 0 or x >= n or y >= n: f()").unwrap();
    assert!(typos::change_joint(&Model::new(&code, 255, &[])).is_empty());
}

#[test]
fn no_weight_of_a_key_is_raised_alone() {
    let code = Code::parse(Python, "key = a * 1000 + b * 100 + c * 10 + d").unwrap();
    let edits = widening::numbers(&Model::new(&code, 255, &[]));
    assert!(edits.iter().all(|edit| edit.applied(&code.text) == code.text));
}

#[test]
fn no_empty_else_is_left_behind() {
    assert_proposes(fixture(
        moves::remove,
        Python,
        "if a:\n  f()\nelse:\n  g()\n",
        "if a:\n  f()\n",
    ));
    let with = |rest| format!("class A {{ void f() {{ if (a) f();{rest} }} }}").leak();
    assert_proposes(fixture(moves::remove, Java, with(" else { g(); }"), with("")));
}

#[test]
fn a_base_is_raised_to_the_one_that_the_program_has() {
    let with = |base| format!("x = k // 100\ny = k % {base}").leak();
    assert_proposes(fixture(widening::numbers, Python, with(10), with(100)));
}

#[test]
fn a_call_of_a_helper_that_tests_bounds_is_not_removed() {
    let text = "def ok(p):\n  return 0 <= p[0] < n\nfor p in q:\n  if not ok(p): continue\n";
    let edits = edited_texts(moves::remove, Python, text);
    assert!(edits.iter().all(|edit| edit.contains("not ok(p)")));
}

#[test]
fn a_set_that_is_asked_on_leaving_the_queue_gets_both_and_no_twin() {
    let with = |key| {
        let step = "for d in ways:\n    a, b = p + u, h + v\n    push(a, b)";
        format!("while q:\n  if {key} in s: continue\n  s.add({key})\n  {step}\n").leak()
    };
    assert_proposes(fixture(seen::key_by_both, Python, with("p"), with("(p, h)")));
    let code = Code::parse(Python, with("p")).unwrap();
    assert!(seen::add_seen_set(&Model::new(&code, 255, &[])).is_empty());
}

#[test]
fn a_factor_gets_the_zero_that_it_has_lost() {
    let with = |factor| format!("key = a * {factor} + b * 400").leak();
    assert_proposes(fixture(typos::likely, Python, with(800), with(8000)));
}

#[test]
fn one_named_constant_is_not_made_of_another() {
    let edits = edited_texts(counts::shift_by_one, Python, "ROCK = 1\nLAVA = 2\ncell = ROCK");
    assert!(edits.iter().all(|edit| !edit.contains("ROCK + 1")));
}

#[test]
fn a_search_without_braces_gets_the_limit_in_its_condition() {
    let with = |more| format!("void f() {{ while (i < t{more}) for (;;) g(n[i] + 1); }}").leak();
    assert_proposes(fixture(limit::in_the_search, C, with(""), with(" && n[i] < 255")));
}

#[test]
fn a_power_of_two_is_raised_just_enough_and_apart_from_a_buffer() {
    let with = |power| format!("const int M = 1 << {power}; char magnet[8];").leak();
    assert_proposes(fixture(widening::numbers, C, with(8), with(18)));
}
