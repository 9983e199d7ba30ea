set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_executable(arifos-sandbox)
arifos_sources(arifos-sandbox cli/*.cpp mcp/*.cpp)
target_link_libraries(arifos-sandbox PRIVATE arifos-engine)

if(ARIFOS_WORKBENCH)
    add_executable(arifos-workbench workbench/main.cpp)
    target_link_libraries(arifos-workbench PRIVATE arifos-ui)
endif()
