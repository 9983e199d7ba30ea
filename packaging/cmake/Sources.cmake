# arifos_sources(TARGET GLOB...) adds the files that match. Those of one folder are compiled as one unit, so that
# Qt's headers are read once for each folder. A name that is private to a file has to be unique in its folder.
function(arifos_sources target)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/engine/launcher/")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME room)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${room})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each file of a unit for a header, whose private types another unit could see.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()
