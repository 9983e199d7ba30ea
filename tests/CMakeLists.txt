find_package(Qt6 REQUIRED COMPONENTS Test)

# What the tests spend their time on is the product, which is optimised.
add_compile_options(-O0)

add_library(arifos-test-support STATIC)
arifos_sources(arifos-test-support support/*.cpp)
target_link_libraries(arifos-test-support PUBLIC arifos-engine Qt6::Test)
target_compile_definitions(arifos-test-support PRIVATE ARIFOS_COMMAND_LINE="$<TARGET_FILE:arifos-sandbox>")
add_dependencies(arifos-test-support arifos-sandbox)
# Compiled in, because the ordinary user of a test may not be able to read the checkout.
file(GLOB data RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS bare/* cases/* edits/* pastes/* rehearsals/* replies/* traces/* released/*/*.* released/*/*/*)
qt_add_resources(arifos-test-support test-data PREFIX /tests FILES ${data})
qt_add_resources(arifos-test-support test-prompts PREFIX /tests BASE "${PROJECT_SOURCE_DIR}/prompts"
    FILES "${PROJECT_SOURCE_DIR}/prompts/SKILL.md" "${PROJECT_SOURCE_DIR}/prompts/untrusted_execution_synthesizer.txt")
set(manual *.md docs/*.md packaging/recipes/* packaging/share/arifos-sandbox.1 packaging/share/completion.bash)
list(TRANSFORM manual PREPEND "${PROJECT_SOURCE_DIR}/")
file(GLOB manual CONFIGURE_DEPENDS ${manual})
qt_add_resources(arifos-test-support test-manual PREFIX /tests BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

# Two programs hold all the suites. Each suite is a file, and runs in a process of its own: PROGRAM SUITE.
add_executable(arifos-tests main.cpp)
arifos_sources(arifos-tests app/test_*.cpp engine/*/test_*.cpp)
target_link_libraries(arifos-tests PRIVATE arifos-test-support)
if(ARIFOS_WORKBENCH)
    add_executable(arifos-window-tests main.cpp)
    arifos_sources(arifos-window-tests ui/test_*.cpp)
    target_link_libraries(arifos-window-tests PRIVATE arifos-test-support arifos-ui)
endif()

file(GLOB_RECURSE tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS test_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    set(program arifos-tests)
    if(source MATCHES "^ui/")
        set(program arifos-window-tests)
    endif()
    if(NOT TARGET ${program})
        continue()
    endif()
    # Qt Test's crash handler would take over SIGPIPE, which the engine ignores.
    set(command $<TARGET_FILE:${program}> ${name} -nocrashhandler)
    add_test(NAME ${name} COMMAND ${command})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    if(name MATCHES "^test_(corpus|review|one_judgement)$")
        # The longest start first.
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()

    if(source MATCHES "^(app|engine/(jail|supervisor|review|explore|mutate|rehearse|change|audit))/"
       AND NOT name MATCHES "^test_(review|search|changes|edits|real_changes|team|reuse)$")
        # Root and an ordinary user build the jail in different ways. Those long tables use no jail that others do not.
        add_test(NAME ${name}_as_other_user COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/support/as-other-user" ${command})
        set_tests_properties(${name}_as_other_user PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77)
    endif()
endforeach()

add_test(NAME test_includes COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/app/includes" "${PROJECT_SOURCE_DIR}")

if(ARIFOS_WORKBENCH)
    add_test(NAME test_install
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/app/install" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")

    add_executable(arifos-bench)
    arifos_sources(arifos-bench bench/*.cpp)
    target_link_libraries(arifos-bench PRIVATE arifos-test-support arifos-ui)
    target_compile_definitions(arifos-bench PRIVATE ARIFOS_HARNESS="${CMAKE_CURRENT_SOURCE_DIR}/bench/harness")
endif()
