# The C interface as two WebAssembly modules: the runtime alone, and with loading and checking. Configure it with
# emcmake.
cmake_minimum_required(VERSION 3.22)
project(SteelyardWasm LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

set(CMAKE_BUILD_TYPE MinSizeRel)
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-ffile-prefix-map=${root}=)

# The libraries are used as headers alone. They are linked in here, since a cross compiler must not see the rest
# of the system's.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header tl/expected.hpp xxhash.h fmt/format.h toml++/toml.h nlohmann/json.hpp utf8proc.h)
    string(REGEX REPLACE "/.*" "" name ${header})
    find_path(PARENT_OF_${name} ${header} PATHS /usr/local/include /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    file(CREATE_LINK ${PARENT_OF_${name}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
add_library(tl::expected INTERFACE IMPORTED GLOBAL)
target_include_directories(tl::expected INTERFACE ${headers})
set(STEELYARD_XXHASH_DIR ${headers} CACHE PATH "")
set(STEELYARD_BUILD_TOOLS OFF)
add_subdirectory(${root} steelyard)
# A game downloads the runtime, so that is made as small as it can be.
foreach(target steelyard_runtime steelyard_c_runtime)
    target_compile_options(${target} PRIVATE -Oz -flto -fno-exceptions -fno-rtti)
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/content/*.cpp ${root}/src/check/*.cpp
     ${root}/src/economy/*.cpp ${root}/src/soak/*.cpp ${root}/src/report/*.cpp ${root}/src/capi/tools/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(content/(items|tiled)/|report/(html/|junit|sarif))")
add_executable(tools ${sources} no_tiled.cpp no_utf8proc.cpp $<TARGET_OBJECTS:steelyard_c_runtime>)
steelyard_c_target(tools)
target_compile_definitions(tools PRIVATE FMT_HEADER_ONLY)
target_compile_options(tools PRIVATE -fwasm-exceptions)
target_link_options(tools PRIVATE -fwasm-exceptions -lnodefs.js -sEXPORTED_RUNTIME_METHODS=addFunction,removeFunction,FS)

add_executable(runtime $<TARGET_OBJECTS:steelyard_c_runtime>)
target_link_options(runtime PRIVATE -Oz -flto -fno-exceptions -sMALLOC=emmalloc -sFILESYSTEM=0
                    -sEXPORTED_RUNTIME_METHODS=addFunction,removeFunction -sINCOMING_MODULE_JS_API=[] -sPOLYFILL=0
                    -sTEXTDECODER=2)
# Code compresses best when it is not inlined, and when a template's instances are side by side.
target_link_options(runtime PRIVATE LINKER:--lto-O1 --profiling-funcs
                    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=4)
find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
set(shrink ${WASM_OPT} --enable-sign-ext --enable-simd --enable-mutable-globals --one-caller-inline-max-function-size=4
    --low-memory-unused --zero-filled-memory runtime.wasm -o runtime.wasm)
add_custom_command(TARGET runtime POST_BUILD COMMAND ${shrink} --reorder-functions-by-name --strip-debug
                   COMMAND ${shrink} --flatten --rereloop -Oz --gufa -Oz)

foreach(module runtime tools)
    target_link_libraries(${module} PRIVATE steelyard::runtime)
    target_link_options(${module} PRIVATE
        --no-entry -sEXPORT_ES6 -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
        -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=_malloc,_free -sDYNAMIC_EXECUTION=0
        --extern-pre-js=${PROJECT_SOURCE_DIR}/prelude.js)
    set_target_properties(${module} PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/prelude.js)
endforeach()

# The program that `make portable` builds for each processor.
add_executable(portable ${root}/tests/portable/portable.cpp)
target_include_directories(portable PRIVATE ${root}/src ${root}/tests)
target_compile_options(portable PRIVATE -fwasm-exceptions)
target_link_libraries(portable PRIVATE steelyard::runtime)
target_link_options(portable PRIVATE -O1 -fwasm-exceptions -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sNODERAWFS)
set_target_properties(portable PROPERTIES SUFFIX .cjs)
