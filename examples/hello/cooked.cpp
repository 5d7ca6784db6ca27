// Plays the commands on standard input in a cooked room, with the runtime alone.
#include <fstream>
#include <iostream>
#include <iterator>

#include <steelyard/world/cooked.hpp>
#include <steelyard/world/world.hpp>

using namespace steelyard;

int main(int argc, char** argv) {
    std::ifstream file(argc > 1 ? argv[1] : "room.cooked", std::ios::binary);
    const auto room = read_cooked_room(Bytes(std::istreambuf_iterator<char>(file), {}));
    if (!room) {
        std::cerr << room.error().message << '\n';
        return 2;
    }

    World world(*room);
    for (std::string line; std::getline(std::cin, line);) {
        const auto command = parse_command(*room, line);
        std::cout << line << (command && world.apply(*command).ok ? "\n" : ": refused\n");
    }
    std::cout << (world.status() == Status::won ? "won\n" : "not yet\n");
}
