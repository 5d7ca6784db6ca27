#include <map>

#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard {
namespace {

class MemoryFiles final : public FileReader {
public:
    [[nodiscard]] Result<std::string, std::string> read(const std::string& path,
                                                        std::size_t most) const override {
        const auto found = contents.find(path);
        if (found == contents.end()) return failure("it is not among the files that were given");
        return found->second.substr(0, most);
    }

    [[nodiscard]] std::optional<std::vector<std::string>> list(const std::string& folder) const override {
        const std::string prefix = folder.empty() || folder.ends_with('/') ? folder : folder + '/';
        std::optional<std::vector<std::string>> names;
        for (auto file = contents.lower_bound(prefix);
             file != contents.end() && file->first.starts_with(prefix); ++file) {
            if (!names) names.emplace();
            if (file->first.find('/', prefix.size()) == std::string::npos) {
                names->push_back(file->first.substr(prefix.size()));
            }
        }
        return names;
    }

    std::map<std::string, std::string> contents;
};

}  // namespace

Result<Files, std::string> files_in_memory(std::vector<std::pair<std::string, std::string>> files) {
    auto reader = std::make_shared<MemoryFiles>();
    for (auto& [path, bytes] : files) {
        if (!reader->contents.emplace(content::normal_path(content::utf8_path(path)), std::move(bytes))
                 .second) {
            return failure("the file " + content::quote(path) + " is given twice");
        }
    }
    return reader;
}

}  // namespace steelyard
