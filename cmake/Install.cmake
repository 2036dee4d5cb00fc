# Messages, maps, boards and adapters are inside the program, so it needs none of the other files.
include(GNUInstallDirs)

install(TARGETS recreo)
install(DIRECTORY "${PROJECT_BINARY_DIR}/manual/man/" TYPE MAN)
install(FILES "${PROJECT_BINARY_DIR}/manual/recreo.bash" RENAME recreo
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES README.md README.es.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE RENAME copyright TYPE DOC)
install(FILES "${PROJECT_BINARY_DIR}/recreo.html" DESTINATION "${CMAKE_INSTALL_DATADIR}/recreo" OPTIONAL)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Recreo authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Three games from first programming courses, in Spanish and English, with exact
answers, fast simulation, figures and a grader for students' programs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, libdw-dev, octave, python3, python3-numpy")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
include(CPack)
