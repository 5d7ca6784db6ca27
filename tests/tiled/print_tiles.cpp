// Prints the tiles that Steelyard decodes from a map, a line for each: layer, x, y and number, with its
// flips.

#include <iostream>

#include "content/tiled/map.hpp"

int main(int argc, char** argv) {
    using namespace steelyard::content::tiled;
    try {
        const std::filesystem::path path = argc > 1 ? argv[1] : "";
        Documents documents;
        const Json& document = documents.open(path, "map");
        check_orientation(document);
        Library library(document, path.parent_path(), documents);
        for (const TileLayer& layer : Map(document, library).layers) {
            layer.for_each_tile([&](Cell cell, Gid gid) {
                std::cout << layer.name << '\t' << cell.x << '\t' << cell.y << '\t' << gid << '\n';
            });
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
