set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp mcp/*.cpp)
add_executable(arifos-sandbox ${sources})
target_link_libraries(arifos-sandbox PRIVATE arifos-engine)

if(ARIFOS_WORKBENCH)
    add_executable(arifos-workbench workbench/main.cpp)
    target_link_libraries(arifos-workbench PRIVATE arifos-ui)
endif()
