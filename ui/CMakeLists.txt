find_package(Qt6 REQUIRED COMPONENTS Widgets GLOBAL)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
include(SyntaxHighlighting)

add_library(arifos-ui STATIC)
arifos_sources(arifos-ui */*.cpp */*.h)
target_include_directories(arifos-ui SYSTEM PUBLIC "${QSCINTILLA_INCLUDE_DIR}")
target_link_libraries(arifos-ui
    PUBLIC arifos-engine Qt6::Widgets "${QSCINTILLA_LIBRARY}"
    PRIVATE arifos-ui-resources arifos-syntax-highlighting)
