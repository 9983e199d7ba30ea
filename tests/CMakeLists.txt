find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(arifos-test-support STATIC support/support.cpp support/case_files.cpp)
target_link_libraries(arifos-test-support PUBLIC arifos-engine Qt6::Test)
target_compile_definitions(arifos-test-support PRIVATE ARIFOS_COMMAND_LINE="$<TARGET_FILE:arifos-sandbox>")
add_dependencies(arifos-test-support arifos-sandbox)
# Compiled in, because the ordinary user of a test may not be able to read the checkout.
file(GLOB data RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS cases/* pastes/* replies/* traces/* released/*/*.* released/*/*/*)
qt_add_resources(arifos-test-support test-data PREFIX /tests FILES ${data})
qt_add_resources(arifos-test-support test-prompts PREFIX /tests BASE "${PROJECT_SOURCE_DIR}/prompts"
    FILES "${PROJECT_SOURCE_DIR}/prompts/SKILL.md" "${PROJECT_SOURCE_DIR}/prompts/untrusted_execution_synthesizer.txt")
set(manual README.md docs/command-line.md docs/receipts.md packaging/share/arifos-sandbox.1 packaging/share/completion.bash)
list(TRANSFORM manual PREPEND "${PROJECT_SOURCE_DIR}/")
qt_add_resources(arifos-test-support test-manual PREFIX /tests BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

file(GLOB_RECURSE tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS test_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    if(source MATCHES "^ui/" AND NOT ARIFOS_WORKBENCH)
        continue()
    endif()
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE arifos-test-support)
    # Qt Test's crash handler would take over SIGPIPE, which the engine ignores.
    add_test(NAME ${name} COMMAND ${name} -nocrashhandler)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)

    if(source MATCHES "^ui/")
        target_link_libraries(${name} PRIVATE arifos-ui)
    elseif(source MATCHES "^(app|engine/(jail|supervisor|review|explore|audit))/")
        # Root and an ordinary user build the jail in different ways.
        add_test(NAME ${name}_as_other_user
            COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/support/as-other-user" $<TARGET_FILE:${name}> -nocrashhandler)
        set_tests_properties(${name}_as_other_user PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
    endif()
endforeach()

add_test(NAME test_includes COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/app/includes" "${PROJECT_SOURCE_DIR}")

if(ARIFOS_WORKBENCH)
    add_test(NAME test_install
        COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/app/install" "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}")

    add_executable(arifos-bench bench/agents.cpp bench/command_line.cpp bench/exploring.cpp bench/measure.cpp bench/window.cpp)
    target_link_libraries(arifos-bench PRIVATE arifos-test-support arifos-ui)
    target_compile_definitions(arifos-bench PRIVATE ARIFOS_HARNESS="${CMAKE_CURRENT_SOURCE_DIR}/bench/harness")
endif()
