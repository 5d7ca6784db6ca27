#ifndef STEELYARD_C_LOADER_H
#define STEELYARD_C_LOADER_H

#include "steelyard/c/room.h"

// Loading through the host's own files. A library that is built as the runtime alone has none of this.

/// Loads content from files that only the host can read, as in an engine's pack or on a server, and never
/// from the disk. Ask what it wants and add that, until it wants nothing more. Then take the room or the
/// cast.
typedef struct sy_loader sy_loader;

/// What a file is to be loaded as.
typedef int32_t sy_content_kind;
enum { SY_CONTENT_KIND_ROOM, SY_CONTENT_KIND_CAST };

/// Starts to load a file. Use '/' between the path's parts. It may have a prefix such as "res://".
SY_API sy_status sy_loader_create(const char* path, sy_content_kind kind, sy_loader** loader);
/// Lists the paths that it needs next, each only once. Add each as a file or a folder, whichever it is, or
/// pass it over if there is nothing there. "." and ".." are resolved, and the top folder is "" or the prefix.
SY_API sy_status sy_loader_wanted(sy_loader* loader, sy_text_list* paths);
/// Gives it a file's contents. A path can be added only once.
SY_API sy_status sy_loader_add_file(sy_loader* loader, const char* path, sy_bytes contents);
/// Gives it the names of the files that are directly in a folder, in any order.
SY_API sy_status sy_loader_add_folder(sy_loader* loader, const char* path, sy_text_list names);
/// Makes the room, or fails with its errors. It is refused while any path is still wanted. Levels count from
/// 1, and the default is the first.
SY_API sy_status sy_loader_room(sy_loader* loader, SY_OPTIONAL int32_t level, sy_room** room);
/// Makes the cast, or fails with its errors. It is refused while any path is still wanted.
SY_API sy_status sy_loader_cast(sy_loader* loader, sy_cast** cast);

#endif
