find_package(PkgConfig REQUIRED)
pkg_check_modules(Seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp>=2.5)
find_package(tl-expected REQUIRED GLOBAL)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(FILTER sources EXCLUDE REGEX "/engine/launcher/")
add_library(arifos-engine STATIC ${sources})
target_compile_definitions(arifos-engine PUBLIC ARIFOS_VERSION="${PROJECT_VERSION}")
target_link_libraries(arifos-engine PUBLIC Qt6::Core tl::expected PRIVATE PkgConfig::Seccomp arifos-engine-resources)
