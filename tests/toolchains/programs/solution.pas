{ A right solution, for testing that Pascal builds. It uses files, as school contests did. }
program solution;

type
  pair = record paris, helen, steps: longint end;

var
  map, line, magnet: ansistring;
  stride: array['A'..'Z'] of longint;
  queue: array[0..160000] of pair;
  seen: array[1..400, 1..400] of boolean;
  rows, cols, row: longint;

function search: longint;
var
  next, last, way: longint;
  from, onto: pair;
begin
  queue[0].paris := pos('P', map);
  queue[0].helen := pos('H', map);
  next := 0;
  last := 0;
  while (next <= last) and (queue[next].steps < 255) do begin
    from := queue[next];
    inc(next);
    for way := 1 to 4 do begin
      onto.paris := from.paris + stride['NSWE'[way]];
      onto.helen := from.helen + stride[magnet[way]];
      onto.steps := from.steps + 1;
      if (map[onto.paris] in ['#', '!']) or (map[onto.helen] = '!') then continue;
      if map[onto.helen] = '#' then onto.helen := from.helen;
      if (onto.paris = onto.helen) or (onto.paris = from.helen) and (onto.helen = from.paris) then
        exit(onto.steps);
      if seen[onto.paris, onto.helen] then continue;
      seen[onto.paris, onto.helen] := true;
      inc(last);
      queue[last] := onto;
    end;
  end;
  search := 0;
end;

begin
  assign(input, 'escape.in');
  reset(input);
  assign(output, 'escape.out');
  rewrite(output);
  readln(rows, cols);
  map := '';
  for row := 1 to rows do begin
    readln(line);
    map := map + line;
  end;
  readln(magnet);
  stride['N'] := -cols;
  stride['S'] := cols;
  stride['W'] := -1;
  stride['E'] := 1;
  row := search;
  if row = 0 then writeln('Impossible') else writeln(row);
  close(output);
end.
