# An overlay port. It builds the checkout that it is in.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# The C++ libraries are static and the C library is shared, whatever the triplet.
set(VCPKG_POLICY_DLLS_IN_STATIC_LIBRARY enabled)

vcpkg_check_features(OUT_FEATURE_OPTIONS features FEATURES tools STEELYARD_BUILD_TOOLS)
vcpkg_cmake_configure(
    SOURCE_PATH "${SOURCE_PATH}"
    OPTIONS ${features} -DSTEELYARD_BUILD_TESTS=OFF -DSTEELYARD_CCACHE=OFF -DCMAKE_UNITY_BUILD=ON
            -DSTEELYARD_FULL_OPTIMISATION=ON
)
vcpkg_cmake_install()
vcpkg_copy_pdbs()

# The manual and the examples would be in the folder where vcpkg keeps the CMake package.
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share" "${CURRENT_PACKAGES_DIR}/debug/share"
     "${CURRENT_PACKAGES_DIR}/debug/include")
vcpkg_cmake_config_fixup(CONFIG_PATH lib/cmake/steelyard)
if(EXISTS "${CURRENT_PACKAGES_DIR}/debug")
    vcpkg_replace_string("${CURRENT_PACKAGES_DIR}/debug/lib/pkgconfig/steelyard.pc" "../../include" "../../../include")
endif()
vcpkg_fixup_pkgconfig()
if("tools" IN_LIST FEATURES)
    vcpkg_copy_tools(TOOL_NAMES steelyard AUTO_CLEAN)
endif()

file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
