// It passes the example, and it is wrong. `dungeon check examples/attempt.cpp` says why.
#include <iostream>
#include <map>
#include <queue>
#include <string>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::string grid, word;
    for (int row = 0; row < rows && std::cin >> word; row++) grid += word;
    std::cin >> word;
    std::map<char, int> stride = {{'N', -cols}, {'S', cols}, {'W', -1}, {'E', 1}};

    using State = std::pair<int, int>;
    const State start(grid.find('P'), grid.find('H'));
    std::map<State, int> steps = {{start, 0}};
    std::queue<State> queue({start});
    for (; !queue.empty() && steps[queue.front()] < 255; queue.pop()) {
        const State from = queue.front();
        for (int way = 0; way < 4; way++) {
            State to(from.first + stride["NSWE"[way]], from.second + stride[word[way]]);
            if (grid[to.first] == '#' || grid[to.first] == '!' || grid[to.second] == '!') continue;
            if (grid[to.second] == '#') to.second = from.second;
            if (!steps.emplace(to, steps[from] + 1).second) continue;
            if (to.first == to.second || to == State(from.second, from.first)) {
                std::cout << steps[to] << '\n';
                return 0;
            }
            queue.push(to);
        }
    }
    std::cout << "Impossible\n";
}
