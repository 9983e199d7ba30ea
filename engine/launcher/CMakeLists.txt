add_executable(arifos-launcher confine.cpp main.cpp watch.cpp)
target_compile_options(arifos-launcher PRIVATE -fno-exceptions -fno-rtti)
target_link_options(arifos-launcher PRIVATE -static -s -Wl,--gc-sections)
