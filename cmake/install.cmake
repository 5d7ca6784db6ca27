# What `cmake --install` and CPack give. The result can be moved, since no file in it names the prefix.
# The component `steelyard` suits any compiler, and is what the downloads hold. `steelyard_cpp` adds the C++ libraries.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME steelyard)
set(for_cpp COMPONENT steelyard_cpp)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/steelyard)
set(data_dir ${CMAKE_INSTALL_DATADIR}/steelyard)

# tl-expected is one public-domain header, and with a copy the runtime needs nothing else to be installed.
set(vendor_dir ${CMAKE_INSTALL_INCLUDEDIR}/steelyard/vendor)
get_target_property(expected_dirs tl::expected INTERFACE_INCLUDE_DIRECTORIES)
list(TRANSFORM expected_dirs REPLACE "^[$]<BUILD_INTERFACE:(.*)>$" "\\1")
find_file(STEELYARD_EXPECTED_HEADER tl/expected.hpp HINTS ${expected_dirs} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
install(FILES ${STEELYARD_EXPECTED_HEADER} DESTINATION ${vendor_dir}/tl ${for_cpp})
install(DIRECTORY include/ TYPE INCLUDE ${for_cpp})
install(FILES include/steelyard.h TYPE INCLUDE)
install(DIRECTORY include/steelyard/c DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/steelyard)

install(TARGETS steelyard_c EXPORT c INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT c NAMESPACE steelyard:: DESTINATION ${package_dir})
install(TARGETS steelyard_runtime EXPORT runtime ${for_cpp} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${vendor_dir})
install(EXPORT runtime NAMESPACE steelyard:: DESTINATION ${package_dir} ${for_cpp})
if(STEELYARD_BUILD_TOOLS)
    install(TARGETS steelyard)
    install(TARGETS steelyard_content steelyard_tools EXPORT tools ${for_cpp})
    install(EXPORT tools NAMESPACE steelyard:: DESTINATION ${package_dir} ${for_cpp})
endif()

set(linked_packages fmt tomlplusplus pugixml)
list(REMOVE_ITEM linked_packages ${steelyard_fetched})
set(links_zlib ON)
if(zlib IN_LIST steelyard_fetched)
    set(links_zlib OFF)
endif()
set(linked_libraries zstd utf8proc)
list(REMOVE_ITEM linked_libraries ${steelyard_fetched})
configure_file(cmake/steelyard-config.cmake.in steelyard-config.cmake @ONLY)
write_basic_package_version_file(steelyard-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/steelyard-config.cmake ${PROJECT_BINARY_DIR}/steelyard-config-version.cmake
        DESTINATION ${package_dir})

file(RELATIVE_PATH to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/steelyard.pc.in steelyard.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/steelyard.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The docs link to the headers beside them.
install(DIRECTORY docs editors include DESTINATION ${data_dir})
install(DIRECTORY examples DESTINATION ${data_dir} USE_SOURCE_PERMISSIONS REGEX "examples/CMakeLists.txt$" EXCLUDE)
install(DIRECTORY bindings/csharp bindings/lua DESTINATION ${data_dir}/bindings)
install(FILES LICENSE README.md DESTINATION ${data_dir})

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
string(TOLOWER steelyard-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
