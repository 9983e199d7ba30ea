# Defines arifos-syntax-highlighting from, in this order: KF6's KSyntaxHighlighting, the Qt 6 build that
# packaging/unpack-highlighter leaves in the build folder, or nothing. Without it, QScintilla's lexers colour.

add_library(arifos-syntax-highlighting INTERFACE)
set(unpacked "${PROJECT_BINARY_DIR}/highlighter")

find_package(KF6SyntaxHighlighting QUIET GLOBAL)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(arifos-syntax-highlighting INTERFACE KF6::SyntaxHighlighting)
    target_compile_definitions(arifos-syntax-highlighting INTERFACE ARIFOS_KSYNTAX)
elseif(EXISTS "${unpacked}/lib/libKSyntaxHighlighting.so.9")
    target_include_directories(arifos-syntax-highlighting SYSTEM INTERFACE "${unpacked}/include")
    target_link_libraries(arifos-syntax-highlighting INTERFACE "${unpacked}/lib/libKSyntaxHighlighting.so.9")
    target_compile_definitions(arifos-syntax-highlighting INTERFACE ARIFOS_KSYNTAX)

    set_target_properties(arifos-syntax-highlighting PROPERTIES ARIFOS_UNPACKED "${unpacked}")
    # That build has no definitions of its own.
    file(GLOB definitions "${unpacked}/syntax/*.xml")
    add_library(arifos-syntax-definitions STATIC)
    target_link_libraries(arifos-syntax-definitions PRIVATE Qt6::Core)
    qt_add_resources(arifos-syntax-definitions syntax PREFIX /highlighter BASE "${unpacked}" FILES ${definitions})
    target_link_libraries(arifos-syntax-highlighting INTERFACE arifos-syntax-definitions)
else()
    message(STATUS "KSyntaxHighlighting not found: the editor will use QScintilla's lexers")
endif()
