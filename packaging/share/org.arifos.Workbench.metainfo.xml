<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.arifos.Workbench</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>arifOS Sandbox</name>
  <summary>Review model-written code in a verified jail</summary>
  <summary xml:lang="ms">Semak kod tulisan model dalam penjara yang disahkan</summary>
  <description>
    <p>
      Paste a model's answer, run its Python, JavaScript or TypeScript inside a bubblewrap jail, and see what it does and tries.
      The jail is read back from the kernel before every run. Tune the policy, audit each promise against a control,
      and export a report.
    </p>
    <p xml:lang="ms">
      Tampal jawapan model, jalankan Python atau JavaScript di dalamnya dalam penjara bubblewrap, dan lihat apa yang
      dilakukan dan dicubanya. Penjara dibaca balik daripada kernel sebelum setiap larian. Laraskan polisi, audit
      setiap janji berbanding kawalan, dan eksport laporan.
    </p>
  </description>
  <launchable type="desktop-id">org.arifos.Workbench.desktop</launchable>
  <provides>
    <binary>arifos-workbench</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
