# Everything that the programs need at run time is compiled into them, so they run from anywhere.

# Bytecode saves compiling the guest in every jail. Another version of Python falls back on the source.
find_program(ARIFOS_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(ARIFOS_PYTHON python3 REQUIRED)
set(compiler "${PROJECT_SOURCE_DIR}/packaging/cmake/compile_guest.py")
file(GLOB parts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS guest/python/*.py guest/python/tools/*.py)
list(REMOVE_ITEM parts guest/python/boot.py)
foreach(part IN LISTS parts)
    cmake_path(REPLACE_EXTENSION part .bytecode OUTPUT_VARIABLE bytecode)
    add_custom_command(
        OUTPUT "${bytecode}"
        COMMAND "${ARIFOS_PYTHON}" -I "${compiler}" "${CMAKE_CURRENT_SOURCE_DIR}/${part}" "${bytecode}"
        DEPENDS "${part}" "${compiler}"
        VERBATIM)
    list(APPEND built "${CMAKE_CURRENT_BINARY_DIR}/${bytecode}")
endforeach()

add_custom_command(
    OUTPUT arifos-launcher.bin
    COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:arifos-launcher>" arifos-launcher.bin
    DEPENDS arifos-launcher
    VERBATIM)
list(APPEND built "${CMAKE_CURRENT_BINARY_DIR}/arifos-launcher.bin")

find_program(ARIFOS_LRELEASE NAMES lrelease lrelease-qt6 lrelease6 NAMES_PER_DIR
    HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/translations")
foreach(own IN LISTS translations)
    cmake_path(GET own STEM code)
    set(sources "${own}" "${PROJECT_SOURCE_DIR}/translations/qt/${code}.ts")
    add_custom_command(
        OUTPUT translations/${code}.qm
        COMMAND "${ARIFOS_LRELEASE}" -silent ${sources} -qm translations/${code}.qm
        DEPENDS ${sources}
        VERBATIM)
    list(APPEND built "${CMAKE_CURRENT_BINARY_DIR}/translations/${code}.qm")
endforeach()

function(arifos_resources target)
    add_library(${target} STATIC)
    target_link_libraries(${target} PRIVATE Qt6::Core)
    file(GLOB files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target} PREFIX / FILES ${files} OPTIONS --no-compress)
endfunction()

arifos_resources(arifos-engine-resources help.txt history.sql mcp.json policies/*.json probes/*.* report/* typescript/*.js guest/*/*.py guest/*/*.js
    guest/*/tools/*.py guest/*/tools/*.js)
qt_add_resources(arifos-engine-resources built
    PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${built} OPTIONS --no-compress)
file(GLOB templates CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/prompts/templates/*")
qt_add_resources(arifos-engine-resources templates PREFIX / BASE "${PROJECT_SOURCE_DIR}/prompts" FILES ${templates})

if(ARIFOS_WORKBENCH)
    arifos_resources(arifos-ui-resources icons/*.svg examples/*.* examples/tour/*)
    file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
    qt_add_resources(arifos-ui-resources manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
endif()
