cmake_minimum_required(VERSION 3.25)
project(arifos-sandbox VERSION 0.1.0 LANGUAGES CXX)

option(ARIFOS_WORKBENCH "Build the desktop workbench" ON)
option(ARIFOS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")

add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
include_directories("${PROJECT_SOURCE_DIR}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

# The launcher comes first: it is static, so it can take no sanitizer.
add_subdirectory(engine/launcher)
if(ARIFOS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
set(CMAKE_AUTOMOC ON)

add_subdirectory(resources)
add_subdirectory(engine)
if(ARIFOS_WORKBENCH)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
