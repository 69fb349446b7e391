# The program finds share/voxshade from its own place, so an installed tree can be moved.
add_custom_command(TARGET voxshade POST_BUILD
    COMMAND voxshade --man > voxshade.1
    COMMAND voxshade --completion > voxshade.bash
    BYPRODUCTS voxshade.1 voxshade.bash)

install(TARGETS voxshade DESTINATION bin)
install(DIRECTORY assets shaders DESTINATION share/voxshade)
install(DIRECTORY docs DESTINATION share/doc/voxshade)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/voxshade)
install(FILES ${PROJECT_BINARY_DIR}/voxshade.1 DESTINATION share/man/man1)
install(FILES ${PROJECT_BINARY_DIR}/voxshade.bash DESTINATION share/bash-completion/completions RENAME voxshade)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The voxshade authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The drivers are loaded at run time, so no tool can find them in the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl-mesa0, libgl1, libgl1-mesa-dri, libglx-mesa0")
include(CPack)
