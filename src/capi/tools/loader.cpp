// A loader finds out which files it needs by trying the load with those that it has.

#include <tuple>

#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"
#include "capi/tools/host_files.hpp"
#include "capi/tools/load.hpp"
#include "content/file.hpp"
#include "content/text.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_loader> : HandleState {
    static constexpr std::string_view noun = "a loader";
    std::string path;
    sy_content_kind kind;
    std::shared_ptr<HostFiles> host = std::make_shared<HostFiles>();
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// `store` is given the path as the loaders spell it.
sy_status add_path(Call<sy_loader>& call, const char* path, const auto& store) {
    const std::string_view written = call.text(path, "the path");
    const auto add = [&] {
        HostFiles& host = *call->host;
        const std::string normal = content::normal_path(content::utf8_path(written));
        if (host.files.contains(normal) || host.folders.contains(normal)) {
            call.fail(SY_BAD_ARGUMENT, "the path " + content::quote(written) + " has been added already");
            return;
        }
        store(host, normal);
        host.known.insert(normal);
    };
    return call.run(guarded(call, add));
}

/// Some missing files are no error, such as a Tiled map's project. So a load that asked for a path which the
/// host has not been asked about might be wrong, and is refused.
template <class Handle>
sy_status finish_load(sy_loader* loader, sy_content_kind kind, Handle** made, const auto& load) {
    Call call(loader);
    if (call) {
        call.require(call->kind == kind, "the loader was made for the other kind of content", SY_REFUSED);
    }
    const auto finish = [&]() -> std::shared_ptr<Held<Handle>> {
        call->host->wanted.clear();
        Request attempt;
        auto held = load(attempt, *call);
        if (call->host->wanted.empty()) {
            call.adopt_failure(attempt);
            return held;
        }
        call.fail(SY_REFUSED, "the loader still wants " + content::quote(*call->host->wanted.begin()),
                  "wanted");
        return nullptr;
    };
    return call.make(made, guarded(call, finish));
}

}  // namespace

sy_status sy_loader_create(const char* path, sy_content_kind kind, sy_loader** loader) {
    Request request;
    const std::string file(request.text(path, "the path"));
    request.is_in_range(kind, 0, SY_CONTENT_KIND_CAST, "the kind of content");
    return request.make(loader, [&] { return hold<sy_loader>({}, file, kind); });
}

sy_status sy_loader_wanted(sy_loader* loader, sy_text_list* paths) {
    Call call(loader);
    const auto try_load = [&]() -> sy_text_list {
        HostFiles& host = *call->host;
        host.wanted.clear();
        // Errors are expected until every file is there, and the last step reports those that remain.
        if (call->kind == SY_CONTENT_KIND_CAST) {
            std::ignore = load_cast(content::utf8_path(call->path), call->host);
        } else {
            std::ignore = load_room(content::utf8_path(call->path), 1, call->host);
        }
        host.known.insert(host.wanted.begin(), host.wanted.end());
        return call.out().list(host.wanted, std::identity{});
    };
    return call.give(paths, guarded(call, try_load));
}

sy_status sy_loader_add_file(sy_loader* loader, const char* path, sy_bytes contents) {
    Call call(loader);
    const ByteView bytes = call.items(contents, "the address of the contents");
    return add_path(call, path, [&](HostFiles& host, const std::string& normal) {
        host.files.emplace(normal, std::string(bytes.begin(), bytes.end()));
    });
}

sy_status sy_loader_add_folder(sy_loader* loader, const char* path, sy_text_list names) {
    Call call(loader);
    const std::vector<std::string> listed = call.texts(names, "a file's name");
    return add_path(call, path, [&](HostFiles& host, const std::string& normal) {
        host.folders.emplace(normal, listed);
    });
}

sy_status sy_loader_room(sy_loader* loader, int32_t level, sy_room** room) {
    return finish_load(loader, SY_CONTENT_KIND_ROOM, room,
                       [&](Request& request, const Held<sy_loader>& held) {
                           return loaded_room(request, held.path, level, held.host);
                       });
}

sy_status sy_loader_cast(sy_loader* loader, sy_cast** cast) {
    return finish_load(loader, SY_CONTENT_KIND_CAST, cast, [](Request& request, const Held<sy_loader>& held) {
        return loaded_cast(request, held.path, held.host);
    });
}
