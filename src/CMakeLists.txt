include(${PROJECT_SOURCE_DIR}/cmake/modules.cmake)

steelyard_library(runtime ${STEELYARD_RUNTIME_MODULES})
target_link_libraries(steelyard_runtime PUBLIC tl::expected)
target_include_directories(steelyard_runtime SYSTEM PRIVATE ${STEELYARD_XXHASH_DIR})
target_compile_options(steelyard_runtime PRIVATE "$<IF:$<BOOL:${MSVC}>,/GR-,-fno-exceptions;-fno-rtti>")

if(STEELYARD_BUILD_TOOLS)
    steelyard_library(content ${STEELYARD_CONTENT_MODULES})
    target_link_libraries(steelyard_content PUBLIC steelyard::runtime
                          PRIVATE fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
                                  pugixml::pugixml ZLIB::ZLIB ${STEELYARD_ZSTD_LIBRARY})
    target_include_directories(steelyard_content SYSTEM PRIVATE ${STEELYARD_ZSTD_DIR})

    steelyard_library(tools ${STEELYARD_TOOLS_MODULES})
    target_link_libraries(steelyard_tools PUBLIC steelyard::content
                          PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
    set_source_files_properties(report/sarif.cpp PROPERTIES COMPILE_DEFINITIONS STEELYARD_VERSION="${PROJECT_VERSION}")
    # The search's inner loop is built several times over in this file, and GCC would stop inlining part way.
    set_source_files_properties(check/moves/expander.cpp PROPERTIES COMPILE_OPTIONS
                                "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400;--param=max-inline-insns-auto=100>")
endif()
