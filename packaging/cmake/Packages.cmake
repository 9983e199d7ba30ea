# A Debian package for each component of Install.cmake. "packaging/dev package" makes them.
set(ARIFOS_MAINTAINER "arifOS Sandbox developers <noreply@example.org>" CACHE STRING "The packages' Maintainer field")

# Debian wants a changelog in every package.
string(TIMESTAMP date "%a, %d %b %Y 00:00:00 +0000" UTC)
file(CONFIGURE OUTPUT "${made}/changelog" CONTENT
"arifos-sandbox (${PROJECT_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, in the package arifos-sandbox, lists the changes.

 -- ${ARIFOS_MAINTAINER}  ${date}
")
arifos_gzip("${made}/changelog" changelog)
add_custom_target(arifos-changelog DEPENDS "${made}/changelog.gz")
add_dependencies(arifos-sandbox arifos-changelog)
foreach(program arifos-sandbox arifos-workbench)
    if(TARGET ${program})
        string(TOUPPER ${program} component)
        set(CPACK_DEBIAN_${component}_PACKAGE_NAME ${program})
        install(FILES "${made}/changelog.gz" DESTINATION "${data}/doc/${program}" COMPONENT ${program})
    endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "${ARIFOS_MAINTAINER}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SOURCE arifos-sandbox)

set(CPACK_DEBIAN_ARIFOS-SANDBOX_PACKAGE_DEPENDS
    "bubblewrap (>= 0.8), python3 (>= 3.9), python3-pytest (>= 7), nodejs (>= 18), tzdata, libgit2-${ARIFOS_GIT_VERSION}, libseccomp2 (>= 2.5), libsqlite3-0 (>= 3.38)")
set(CPACK_DEBIAN_ARIFOS-SANDBOX_PACKAGE_RECOMMENDS "python3-pytest-asyncio, python3-pytest-mock, python3-requests, node-babel7, node-typescript")
set(CPACK_DEBIAN_ARIFOS-SANDBOX_DESCRIPTION
"verified jail for model-written Python, JavaScript and TypeScript
Runs programs inside a bubblewrap jail whose state is read back from the
kernel before every run, and keeps a hash-chained history of the runs.

This package holds the command line. It needs no graphical library.")

# Qt loads its platform and SVG plugins at run time, so dpkg-shlibdeps cannot see them.
set(svg libqt6svg6)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    set(svg qt6-svg-plugins)
endif()
set(CPACK_DEBIAN_ARIFOS-WORKBENCH_PACKAGE_DEPENDS "arifos-sandbox (= ${PROJECT_VERSION}), qt6-qpa-plugins, ${svg}")
set(CPACK_DEBIAN_ARIFOS-WORKBENCH_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-wayland")
set(CPACK_DEBIAN_ARIFOS-WORKBENCH_DESCRIPTION
"desktop workbench for reviewing model-written code in a jail
Reviews a model's answer, tunes the jail's policy, and shows the jail to
auditors, in English or Malay.

This package holds the desktop workbench.")

include(CPack)
