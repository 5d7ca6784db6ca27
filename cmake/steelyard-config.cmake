# find_package(steelyard) gives steelyard::runtime and steelyard::c, which need nothing else.
# The components `content` and `tools` add those targets, and look for the libraries that they link to.
include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/runtime.cmake)

if(("content" IN_LIST steelyard_FIND_COMPONENTS OR "tools" IN_LIST steelyard_FIND_COMPONENTS)
   AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/tools.cmake AND NOT TARGET steelyard::tools)
    find_dependency(fmt CONFIG)
    find_dependency(tomlplusplus CONFIG)
    find_dependency(pugixml CONFIG)
    find_dependency(ZLIB)
    find_library(STEELYARD_ZSTD_LIBRARY zstd)
    if(STEELYARD_ZSTD_LIBRARY)
        include(${CMAKE_CURRENT_LIST_DIR}/tools.cmake)
        foreach(steelyard_needs fmt::fmt tomlplusplus::tomlplusplus pugixml::pugixml ZLIB::ZLIB
                ${STEELYARD_ZSTD_LIBRARY})
            target_link_libraries(steelyard::content INTERFACE $<LINK_ONLY:${steelyard_needs}>)
        endforeach()
    endif()
endif()

foreach(steelyard_part IN LISTS steelyard_FIND_COMPONENTS)
    if(TARGET steelyard::${steelyard_part})
        set(steelyard_${steelyard_part}_FOUND TRUE)
    elseif(steelyard_FIND_REQUIRED_${steelyard_part})
        set(steelyard_FOUND FALSE)
        string(CONCAT steelyard_NOT_FOUND_MESSAGE "There is no component '${steelyard_part}'. There are runtime and c; "
               "and content and tools, if they were built and Zstandard is installed.")
    endif()
endforeach()
