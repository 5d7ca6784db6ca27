#ifndef STEELYARD_C_BASE_H
#define STEELYARD_C_BASE_H

#include <stdint.h>

// What every call has in common.
//
// Status.   A call returns SY_OK, or another status and then has changed nothing. `sy_last_error` says why.
// Handles.  A handle is an opaque number, not an address. One that is null, released or of another type gets
//           SY_BAD_HANDLE. Each keeps alive what it was made from, so they can be released in any order.
// Names.    Content is referred to by its name. All text is UTF-8 and ends with a zero.
// Inputs.   Nothing that is passed in is kept, but for a callback and an allocator. Start each struct
//           with its `_init` function, which sets its size and its defaults.
// Results.  The last parameter takes the result. Unless that is a new handle, it may be null. What a result
//           points to belongs to the call's first handle, and is valid until the same function next succeeds
//           on that handle, or the handle is released.
// Structs.  They only ever grow, at their end, and `struct_size` says how far. So lists hold pointers.
// Threads.  Separate handles are safe on separate threads. A handle that is in one call gets SY_BUSY from
//           another. Any number of threads may at once make things from one catalog, cast or room.

#define SY_VERSION_MAJOR 0
#define SY_VERSION_MINOR 1
#define SY_VERSION_PATCH 0
#define SY_VERSION ((SY_VERSION_MAJOR * 1000000) + (SY_VERSION_MINOR * 1000) + SY_VERSION_PATCH)

#ifdef __cplusplus
#define SY_LINKAGE extern "C"
#else
#define SY_LINKAGE
#endif

#if defined(_WIN32) && defined(SY_BUILDING)
#define SY_API SY_LINKAGE __declspec(dllexport)
#elif defined(_WIN32)
#define SY_API SY_LINKAGE __declspec(dllimport)
#elif defined(__EMSCRIPTEN__) && defined(SY_BUILDING)
#define SY_API SY_LINKAGE __attribute__((used, visibility("default")))
#else
#define SY_API SY_LINKAGE __attribute__((visibility("default")))
#endif

/// Marks what may be absent: a null pointer, an empty list, SY_NONE in 64 bits or SY_NO_ID in 32.
#define SY_OPTIONAL
#define SY_NONE INT64_MIN
#define SY_NO_ID (-1)

/// For a capacity, a limit, a count or a time: as much as there is.
#define SY_NO_LIMIT INT64_MAX

/// A boolean. A result is 0 or 1, and any argument other than 0 is true.
typedef int32_t sy_bool;

/// A fixed-point number, in ten-thousandths.
typedef int64_t sy_fraction;
#define SY_ONE 10000

/// A hash that is the same on every machine.
typedef uint64_t sy_hash;

/// Declares TYPE_list.
#define SY_LIST(type)             \
    typedef struct type##_list {  \
        const type* const* items; \
        uint32_t count;           \
    } type##_list

typedef struct sy_text_list {
    const char* const* items;
    uint32_t count;
} sy_text_list;

typedef struct sy_numbers {
    const int32_t* items;
    uint32_t count;
} sy_numbers;

/// A save, a replay, cooked content or a packet.
typedef struct sy_bytes {
    const uint8_t* items;
    uint32_t count;
} sy_bytes;

/// How a call went.
typedef int32_t sy_status;
enum {
    SY_OK,
    SY_BAD_HANDLE,    ///< It is null, released, or of another type.
    SY_BAD_ARGUMENT,  ///< A number is out of its range, or something that is needed is missing.
    SY_UNKNOWN_NAME,  ///< There is nothing with that name or number.
    SY_BAD_BYTES,     ///< They are damaged, of another kind, too new, or do not fit the content.
    SY_BAD_CONTENT,   ///< A file cannot be read, or has errors.
    SY_REFUSED,       ///< The request is valid, but cannot be met in this state.
    SY_BUSY,          ///< The handle is in another call.
    SY_INTERNAL       ///< Memory ran out in a load or a search, or Steelyard has a bug.
};

/// One thing wrong with a file.
typedef struct sy_diagnostic {
    uint32_t struct_size;
    const char* file;
    int32_t line;    ///< From 1.
    int32_t column;  ///< From 1, in code points.
    const char* message;
    SY_OPTIONAL const char* key;  ///< In a room that is built from entries, that of the entry at fault.
} sy_diagnostic;
SY_LIST(sy_diagnostic);

/// Why a call failed.
typedef struct sy_failure {
    uint32_t struct_size;
    sy_status status;
    const char* message;             ///< In English. It may quote a user's text.
    SY_OPTIONAL const char* reason;  ///< One word to translate, such as "not_carried" or "damaged".
    sy_diagnostic_list diagnostics;  ///< The errors, if the content is bad.
} sy_failure;

/// One system's line in a profile. Work is in units that are the same on every machine.
typedef struct sy_system_work {
    uint32_t struct_size;
    const char* system;
    int64_t latest;  ///< In the last tick.
    int64_t peak;    ///< In any one tick.
    int64_t total;
    int64_t waiting;  ///< Jobs that its budget has put off.
} sy_system_work;
SY_LIST(sy_system_work);

/// Memory for the state of an inventory, minds or a world, and for the results of calls on it. Copies and
/// sessions of a world use it too, so it must work until all of those are released. Definitions and passing
/// buffers come from the C++ heap, and so does any block for which `allocate` returns null.
typedef struct sy_allocator {
    uint32_t struct_size;
    void* user;
    void* (*allocate)(void* user, uint64_t size, uint64_t alignment);
    void (*deallocate)(void* user, void* block, uint64_t size, uint64_t alignment);
} sy_allocator;

/// The library's SY_VERSION. A program works with any library that is as new as its header.
SY_API int32_t sy_version(void);

/// This thread's latest failure. It is never null, and is valid until the thread's next failure.
SY_API const sy_failure* sy_last_error(void);

/// Releases a handle of any type.
SY_API sy_status sy_release(const void* handle);

#endif
