# Two components, each named after its program. Nothing that is installed knows its prefix.
include(GNUInstallDirs)
set(share "${PROJECT_SOURCE_DIR}/packaging/share")
set(made "${PROJECT_BINARY_DIR}/share")
set(data "${CMAKE_INSTALL_DATAROOTDIR}")

function(arifos_gzip source name)
    add_custom_command(
        OUTPUT "${made}/${name}.gz"
        COMMAND gzip -9 --no-name < "${source}" > "${made}/${name}.gz"
        DEPENDS "${source}"
        VERBATIM)
endfunction()

function(arifos_install program)
    configure_file("${share}/${program}.1" "${made}/${program}.1" @ONLY)
    arifos_gzip("${made}/${program}.1" ${program}.1)
    add_custom_target(${program}-manual DEPENDS "${made}/${program}.1.gz")
    add_dependencies(${program} ${program}-manual)
    install(TARGETS ${program} COMPONENT ${program})
    install(FILES "${made}/${program}.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${program})
    install(FILES "${share}/copyright" DESTINATION "${data}/doc/${program}" COMPONENT ${program})
endfunction()

arifos_install(arifos-sandbox)
install(FILES "${share}/completion.bash" RENAME arifos-sandbox
    DESTINATION "${data}/bash-completion/completions" COMPONENT arifos-sandbox)
install(FILES README.md CHANGELOG.md DESTINATION "${data}/doc/arifos-sandbox" COMPONENT arifos-sandbox)
install(DIRECTORY packaging/recipes/ DESTINATION "${data}/doc/arifos-sandbox/examples" USE_SOURCE_PERMISSIONS COMPONENT arifos-sandbox)
install(DIRECTORY docs DESTINATION "${data}/doc/arifos-sandbox" COMPONENT arifos-sandbox)

if(ARIFOS_WORKBENCH)
    set(id org.arifos.Workbench)
    arifos_install(arifos-workbench)
    install(FILES "${share}/${id}.desktop" DESTINATION "${data}/applications" COMPONENT arifos-workbench)
    install(FILES "${share}/${id}.metainfo.xml" DESTINATION "${data}/metainfo" COMPONENT arifos-workbench)
    install(FILES resources/icons/application.svg RENAME ${id}.svg
        DESTINATION "${data}/icons/hicolor/scalable/apps" COMPONENT arifos-workbench)

    get_target_property(unpacked arifos-syntax-highlighting ARIFOS_UNPACKED)
    if(unpacked)
        set(private lib/arifos-workbench)
        install(DIRECTORY "${unpacked}/lib/" DESTINATION ${private} COMPONENT arifos-workbench)
        install(FILES "${unpacked}/copyright" RENAME highlighter.copyright
            DESTINATION "${data}/doc/arifos-workbench" COMPONENT arifos-workbench)
        file(RELATIVE_PATH way "/${CMAKE_INSTALL_BINDIR}" "/${private}")
        set_target_properties(arifos-workbench PROPERTIES INSTALL_RPATH "$ORIGIN/${way}")
    endif()
endif()
