<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Qt and QScintilla come without Malay. These are the words of theirs that the window shows. -->
<TS version="2.1" language="ms_MY" sourcelanguage="en_US">
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>OK</translation></message>
    <message><source>Cancel</source><translation>Batal</translation></message>
    <message><source>Close</source><translation>Tutup</translation></message>
    <message><source>Open</source><translation>Buka</translation></message>
    <message><source>Save</source><translation>Simpan</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Ya</translation></message>
    <message><source>&amp;No</source><translation>&amp;Tidak</translation></message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>&amp;OK</translation></message>
    <message><source>&amp;Cancel</source><translation>&amp;Batal</translation></message>
    <message><source>&amp;Close</source><translation>&amp;Tutup</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Simpan</translation></message>
</context>
<context>
    <name>QFileDialog</name>
    <message><source>Look in:</source><translation>Lihat dalam:</translation></message>
    <message><source>File &amp;name:</source><translation>&amp;Nama fail:</translation></message>
    <message><source>Files of type:</source><translation>Jenis fail:</translation></message>
    <message><source>Files of &amp;type:</source><translation>&amp;Jenis fail:</translation></message>
    <message><source>&amp;Look in:</source><translation>&amp;Lihat dalam:</translation></message>
    <message><source>&amp;Open</source><translation>&amp;Buka</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Simpan</translation></message>
    <message><source>&amp;Choose</source><translation>&amp;Pilih</translation></message>
    <message><source>Open</source><translation>Buka</translation></message>
    <message><source>Save As</source><translation>Simpan sebagai</translation></message>
    <message><source>All Files (*)</source><translation>Semua fail (*)</translation></message>
    <message><source>All files (*)</source><translation>Semua fail (*)</translation></message>
    <message><source>Back</source><translation>Undur</translation></message>
    <message><source>Forward</source><translation>Maju</translation></message>
    <message><source>Parent Directory</source><translation>Folder induk</translation></message>
    <message><source>Create New Folder</source><translation>Buat folder baharu</translation></message>
    <message><source>List View</source><translation>Paparan senarai</translation></message>
    <message><source>Detail View</source><translation>Paparan terperinci</translation></message>
    <message><source>&amp;Rename</source><translation>&amp;Namakan semula</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Padam</translation></message>
    <message><source>Show &amp;hidden files</source><translation>Tunjukkan fail &amp;tersembunyi</translation></message>
    <message><source>&amp;New Folder</source><translation>Folder &amp;baharu</translation></message>
    <message><source>New Folder</source><translation>Folder baharu</translation></message>
    <message><source>Recent Places</source><translation>Tempat terkini</translation></message>
    <message><source>Remove</source><translation>Buang</translation></message>
    <message><source>Show </source><translation>Tunjukkan </translation></message>
    <message><source>Delete</source><translation>Padam</translation></message>
    <message><source>Folder</source><translation>Folder</translation></message>
    <message><source>File</source><translation>Fail</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 sudah wujud.
Gantikannya?</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Fail tidak ditemui.
Semak nama fail yang diberi.</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>Padam '%1'?</translation></message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Folder</source><translation>Folder</translation></message>
    <message><source>File</source><translation>Fail</translation></message>
    <message><source>Drive</source><translation>Pemacu</translation></message>
    <message><source>Unknown</source><translation>Tidak diketahui</translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Name</source><translation>Nama</translation></message>
    <message><source>Size</source><translation>Saiz</translation></message>
    <message><source>Type</source><translation>Jenis</translation></message>
    <message><source>Date Modified</source><translation>Tarikh diubah</translation></message>
    <message><source>Computer</source><translation>Komputer</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>&amp;Buat asal</translation></message>
    <message><source>&amp;Redo</source><translation>Buat &amp;semula</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Potong</translation></message>
    <message><source>&amp;Copy</source><translation>S&amp;alin</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Tampal</translation></message>
    <message><source>Delete</source><translation>Padam</translation></message>
    <message><source>Select All</source><translation>Pilih semua</translation></message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message><source>Usage: %1</source><translation>Penggunaan: %1</translation></message>
    <message><source>[options]</source><translation>[pilihan]</translation></message>
    <message><source>Options:</source><translation>Pilihan:</translation></message>
    <message><source>Arguments:</source><translation>Argumen:</translation></message>
    <message><source>Displays help on commandline options.</source><translation>Memaparkan bantuan tentang pilihan baris perintah.</translation></message>
    <message><source>Displays help including Qt specific options.</source><translation>Memaparkan bantuan, termasuk pilihan khusus Qt.</translation></message>
    <message><source>Displays version information.</source><translation>Memaparkan versi.</translation></message>
    <message><source>Missing value after '%1'.</source><translation>Tiada nilai selepas '%1'.</translation></message>
    <message><source>Unknown option '%1'.</source><translation>Pilihan '%1' tidak dikenali.</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Undo</source><translation>&amp;Buat asal</translation></message>
    <message><source>&amp;Redo</source><translation>Buat &amp;semula</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Potong</translation></message>
    <message><source>&amp;Copy</source><translation>S&amp;alin</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Tampal</translation></message>
    <message><source>Delete</source><translation>Padam</translation></message>
    <message><source>Select All</source><translation>Pilih semua</translation></message>
</context>
<context>
    <name>QsciScintilla</name>
    <message><source>&amp;Undo</source><translation>&amp;Buat asal</translation></message>
    <message><source>&amp;Redo</source><translation>Buat &amp;semula</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Potong</translation></message>
    <message><source>&amp;Copy</source><translation>S&amp;alin</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Tampal</translation></message>
    <message><source>Delete</source><translation>Padam</translation></message>
    <message><source>Select All</source><translation>Pilih semua</translation></message>
</context>
</TS>
