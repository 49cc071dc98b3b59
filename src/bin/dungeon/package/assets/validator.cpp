// Exits with 42 if stdin is, byte for byte, one dungeon as the statement has it, and otherwise 43.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

void require(bool holds, const char* rule) {
    if (!holds) {
        std::cerr << rule << '\n';
        std::exit(43);
    }
}

std::string read_until(char end) {
    std::string text;
    require(std::getline(std::cin, text, end).good(), "the input ends too soon");
    return text;
}

int read_side(char end) {
    const std::string text = read_until(end);
    int side = 3;
    while (side <= 20 && text != std::to_string(side)) side++;
    require(side <= 20, "the first line must be two numbers from 3 to 20");
    return side;
}

bool only(const std::string& text, const char* allowed) {
    return text.find_first_not_of(allowed) == std::string::npos;
}

}  // namespace

int main() {
    const int rows = read_side(' ');
    const int cols = read_side('\n');
    std::string map;
    for (int row = 0; row < rows; row++) {
        const std::string line = read_until('\n');
        require(static_cast<int>(line.size()) == cols, "a row has the wrong length");
        require(only(line, ".#!PH"), "a row has an unknown cell");
        const bool is_edge = row == 0 || row == rows - 1;
        require(only(is_edge ? line : std::string{line.front(), line.back()}, "#!"), "the border is open");
        map += line;
    }
    require(std::count(map.begin(), map.end(), 'P') == 1, "there must be one P");
    require(std::count(map.begin(), map.end(), 'H') == 1, "there must be one H");
    std::string magnet = read_until('\n');
    std::sort(magnet.begin(), magnet.end());
    require(magnet == "ENSW", "the magnet must be N, S, W and E once each");
    require(std::cin.peek() == std::char_traits<char>::eof(), "the input goes on after the magnet");
    return 42;
}
