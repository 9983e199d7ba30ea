<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ms_MY" sourcelanguage="en_US">
<context>
    <name>arifos</name>
    <message>
        <source>Unknown option --%1. The options here are --%2.</source>
        <translation>Pilihan --%1 tidak dikenali. Pilihan di sini ialah --%2.</translation>
    </message>
    <message>
        <source>report: the name has to end in .html. The window can also export PDF.</source>
        <translation>report: nama mesti berakhir dengan .html. Tetingkap juga boleh mengeksport PDF.</translation>
    </message>
    <message>
        <source>%1 needs an argument. See --help.</source>
        <translation>%1 memerlukan argumen. Lihat --help.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translation>Argumen &quot;%1&quot; tidak dijangka. Lihat --help.</translation>
    </message>
    <message>
        <source>observed: %1
control: %2</source>
        <translation>dicerap: %1
kawalan: %2</translation>
    </message>
    <message>
        <source>Passed under %1: %2.</source>
        <translation>Lulus di bawah %1: %2.</translation>
    </message>
    <message>
        <source>NOT PASSED under %1: %2.</source>
        <translation>TIDAK LULUS di bawah %1: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 probes done…</source>
        <translation>%1 daripada %2 ujian selesai…</translation>
    </message>
    <message>
        <source>stopped after %1 of %2 probes</source>
        <translation>dihentikan selepas %1 daripada %2 ujian</translation>
    </message>
    <message>
        <source>jobs: &quot;%1&quot; is not a whole number from 1 to %2.</source>
        <translation>jobs: &quot;%1&quot; bukan nombor bulat dari 1 hingga %2.</translation>
    </message>
    <message>
        <source>stopped after %1</source>
        <translation>dihentikan selepas %1</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed</source>
        <translation>%1 lulus, %2 gagal</translation>
    </message>
    <message>
        <source>Expected &apos;&lt;python_code&gt;&apos; [timeout] [memory_kb], or a verb. See --help.</source>
        <translation>Berikan &apos;&lt;python_code&gt;&apos; [timeout] [memory_kb], atau satu arahan. Lihat --help.</translation>
    </message>
    <message>
        <source>%1 is given twice, as an argument and as an option.</source>
        <translation>%1 diberi dua kali, sebagai argumen dan sebagai pilihan.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Penyelesaian: %1</translation>
    </message>
    <message>
        <source>FAILED: %1</source>
        <translation>GAGAL: %1</translation>
    </message>
    <message>
        <source>ok: version %1 ran in a jail, all %2 rows of the read-back matched, Landlock is %3</source>
        <translation>ok: versi %1 berjalan dalam penjara, kesemua %2 baris bacaan balik sepadan, Landlock %3</translation>
    </message>
    <message>
        <source>on</source>
        <translation>aktif</translation>
    </message>
    <message>
        <source>not in this kernel</source>
        <translation>tiada dalam kernel ini</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>tidak ditemui</translation>
    </message>
    <message>
        <source>the history is empty</source>
        <translation>sejarah kosong</translation>
    </message>
    <message>
        <source>for older records, add --all</source>
        <translation>untuk rekod yang lebih lama, tambah --all</translation>
    </message>
    <message>
        <source>head: expected the 64 hexadecimal digits that verify or a report printed.</source>
        <translation>head: berikan 64 digit perenambelasan yang dicetak oleh verify atau oleh laporan.</translation>
    </message>
    <message>
        <source>format: &quot;%1&quot; is neither jsonl nor collision.</source>
        <translation>format: &quot;%1&quot; bukan jsonl dan bukan collision.</translation>
    </message>
    <message>
        <source>Record %1 holds nothing to forget.</source>
        <translation>Rekod %1 tiada apa-apa untuk dilupakan.</translation>
    </message>
    <message>
        <source>history %1 needs a run&apos;s id or a record&apos;s number.</source>
        <translation>history %1 memerlukan id larian atau nombor rekod.</translation>
    </message>
    <message>
        <source>denied: %1</source>
        <translation>dihalang: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>tiada</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Polisi</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memori</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Bebenang</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>dibenarkan</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>dihalang</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Dilarang</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakej</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Lekapan</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>Perintah untuk %1</translation>
    </message>
    <message>
        <source>%1:%2: repaired: %3</source>
        <translation>%1:%2: dibaiki: %3</translation>
    </message>
    <message>
        <source>Cannot write to stdout: %1.</source>
        <translation>Tidak dapat menulis ke stdout: %1.</translation>
    </message>
    <message>
        <source>Programs, answers or cases to open.</source>
        <translation>Program, jawapan atau kes untuk dibuka.</translation>
    </message>
    <message>
        <source>No privilege escalation: capabilities are dropped and namespaces isolate</source>
        <translation>Tiada peningkatan keistimewaan: keupayaan digugurkan dan ruang nama mengasingkan</translation>
    </message>
    <message>
        <source>The prompt tells the model the truth about the runtime</source>
        <translation>Prom memberitahu model perkara sebenar tentang persekitaran larian</translation>
    </message>
    <message>
        <source>A consistent environment: single-threaded, standard library only</source>
        <translation>Persekitaran yang tekal: satu bebenang, pustaka piawai sahaja</translation>
    </message>
    <message>
        <source>Bounded resources: time and memory</source>
        <translation>Sumber yang terhad: masa dan memori</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 daripada %2 lulus</translation>
    </message>
    <message>
        <source>, %1 failed</source>
        <translation>, %1 gagal</translation>
    </message>
    <message>
        <source>, %1 inconclusive</source>
        <translation>, %1 tidak muktamad</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Tak muktamad</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Lulus</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gagal</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… dan %1 lagi</translation>
    </message>
    <message>
        <source>History&apos;s head</source>
        <translation>Kepala sejarah</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>Rekod %1</translation>
    </message>
    <message>
        <source>Read back from the kernel before the %1 run</source>
        <translation>Dibaca balik daripada kernel sebelum larian %1</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Diisytihar</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Dicerap</translation>
    </message>
    <message>
        <source>The exact command</source>
        <translation>Perintah yang tepat</translation>
    </message>
    <message>
        <source>The jail is not a virtual machine. The program shares the host&apos;s kernel, and a flaw in the kernel can undo every wall.</source>
        <translation>Penjara ini bukan mesin maya. Program berkongsi kernel hos, dan kelemahan dalam kernel boleh meruntuhkan setiap dinding.</translation>
    </message>
    <message>
        <source>Bans are a review aid, which a determined program can get around. The kernel&apos;s walls are the boundary, and they hold with every ban switched off.</source>
        <translation>Larangan ialah alat bantu semakan, yang boleh dipintas oleh program yang nekad. Dinding kernel ialah sempadannya, dan dinding itu kekal walaupun semua larangan dimatikan.</translation>
    </message>
    <message>
        <source>The program can read all of /usr, apart from third-party packages, and what /proc says about the hardware and the kernel.</source>
        <translation>Program boleh membaca seluruh /usr, kecuali pakej pihak ketiga, serta maklumat dalam /proc tentang perkakasan dan kernel.</translation>
    </message>
    <message>
        <source>Timing and other side channels are not closed.</source>
        <translation>Saluran pemasaan dan saluran sisi yang lain tidak ditutup.</translation>
    </message>
    <message>
        <source>The memory limit is the process&apos;s. /tmp and bounded kernel buffers come on top of it.</source>
        <translation>Had memori ialah had bagi proses. /tmp dan penimbal kernel yang terhad tidak termasuk di dalamnya.</translation>
    </message>
    <message>
        <source>A run that ends well does not show that the program is correct, or that it would behave elsewhere.</source>
        <translation>Larian yang berakhir dengan baik tidak membuktikan bahawa program itu betul, atau bahawa ia akan berkelakuan baik di tempat lain.</translation>
    </message>
    <message>
        <source>What is not promised</source>
        <translation>Perkara yang tidak dijanjikan</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Pembaikan</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>baris %1: %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ralat</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Amaran</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Dihalang</translation>
    </message>
    <message>
        <source>Asked to write</source>
        <translation>Meminta untuk menulis</translation>
    </message>
    <message>
        <source>Asked to read</source>
        <translation>Meminta untuk membaca</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Tiada.</translation>
    </message>
    <message>
        <source>Not shown by this run; see the audit.</source>
        <translation>Tidak ditunjukkan oleh larian ini; lihat audit.</translation>
    </message>
    <message>
        <source>%1 of %2 rows matched</source>
        <translation>%1 daripada %2 baris sepadan</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Lantai</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Dakwaan</translation>
    </message>
    <message>
        <source>Observed in the jail</source>
        <translation>Dicerap dalam penjara</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kawalan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Every claim holds: %1</source>
        <translation>Setiap dakwaan terbukti: %1</translation>
    </message>
    <message>
        <source>Not every claim was shown to hold: %1</source>
        <translation>Tidak semua dakwaan terbukti: %1</translation>
    </message>
    <message>
        <source>Audit of the jail</source>
        <translation>Audit penjara</translation>
    </message>
    <message>
        <source>Each probe has a control, which shows that it can tell the difference. A probe whose control does not work is inconclusive, and does not pass.</source>
        <translation>Setiap ujian mempunyai kawalan, yang menunjukkan bahawa ujian itu dapat mengesan perbezaannya. Ujian yang kawalannya tidak berfungsi adalah tidak muktamad, dan tidak lulus.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Digunakan</translation>
    </message>
    <message>
        <source>%1 of wall time, %2 of CPU time, %3 of memory at its peak</source>
        <translation>%1 masa nyata, %2 masa CPU, %3 memori pada puncaknya</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Ketetapan</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>Semakan %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Kod program</translation>
    </message>
    <message>
        <source>The chain is whole. Records: %1. Head: %2</source>
        <translation>Rantai ini utuh. Rekod: %1. Kepala: %2</translation>
    </message>
    <message>
        <source>The given head is record %1.</source>
        <translation>Kepala yang diberi ialah rekod %1.</translation>
    </message>
    <message>
        <source>The given head is none of the %1 records: the chain&apos;s end was cut off, or the chain was rewritten.</source>
        <translation>Kepala yang diberi tiada dalam %1 rekod ini: hujung rantai telah dipotong, atau rantai telah ditulis semula.</translation>
    </message>
    <message>
        <source>Record %1 (%2)</source>
        <translation>Rekod %1 (%2)</translation>
    </message>
    <message>
        <source>Record %1 was moved: the records are out of order.</source>
        <translation>Rekod %1 telah dialihkan: rekod tidak mengikut tertib.</translation>
    </message>
    <message>
        <source>Record %1 does not follow record %2: one of the two was rewritten.</source>
        <translation>Rekod %1 tidak menyambung rekod %2: salah satunya telah ditulis semula.</translation>
    </message>
    <message>
        <source>Record %1 was removed or replaced.</source>
        <translation>Rekod %1 telah dibuang atau diganti.</translation>
    </message>
    <message>
        <source>%1 was edited.</source>
        <translation>%1 telah disunting.</translation>
    </message>
    <message>
        <source>%1 was edited: its policy, command or read-back has changed.</source>
        <translation>%1 telah disunting: polisi, perintah atau bacaan baliknya telah berubah.</translation>
    </message>
    <message>
        <source>%1 was edited: its code, input or output has changed.</source>
        <translation>%1 telah disunting: kod, input atau outputnya telah berubah.</translation>
    </message>
    <message>
        <source>%1 was edited: its content is gone, and no record says that it was forgotten.</source>
        <translation>%1 telah disunting: kandungannya hilang, dan tiada rekod menyatakan bahawa ia telah dilupakan.</translation>
    </message>
    <message>
        <source>All content until here was erased.</source>
        <translation>Semua kandungan hingga ke sini telah dipadam.</translation>
    </message>
    <message>
        <source>The content of this run was erased.</source>
        <translation>Kandungan larian ini telah dipadam.</translation>
    </message>
    <message>
        <source>Ran to completion, but not with the expected output.</source>
        <translation>Berjalan hingga selesai, tetapi outputnya tidak seperti yang dijangka.</translation>
    </message>
    <message>
        <source>Not kept; code hash %1</source>
        <translation>Tidak disimpan; cincangan kod %1</translation>
    </message>
    <message>
        <source>Record %1, %2 %3</source>
        <translation>Rekod %1, %2 %3</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Dapatan</translation>
    </message>
    <message>
        <source>Denials</source>
        <translation>Halangan</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fail</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Expected output</source>
        <translation>Output dijangka</translation>
    </message>
    <message>
        <source>%1 of %2 rows of the read-back matched</source>
        <translation>%1 daripada %2 baris bacaan balik sepadan</translation>
    </message>
    <message>
        <source>%1 ms of wall time, %2 ms of CPU time</source>
        <translation>%1 ms masa nyata, %2 ms masa CPU</translation>
    </message>
    <message>
        <source>%1 of memory at the peak</source>
        <translation>%1 memori pada puncak</translation>
    </message>
    <message>
        <source>The jail</source>
        <translation>Penjara</translation>
    </message>
    <message>
        <source>SHA-256 of the code</source>
        <translation>SHA-256 kod</translation>
    </message>
    <message>
        <source>SHA-256 of the policy</source>
        <translation>SHA-256 polisi</translation>
    </message>
    <message>
        <source>Hash of this record</source>
        <translation>Cincangan rekod ini</translation>
    </message>
    <message>
        <source>%1 is not a history of this product.</source>
        <translation>%1 bukan sejarah produk ini.</translation>
    </message>
    <message>
        <source>%1 was written by a newer release.</source>
        <translation>%1 ditulis oleh keluaran yang lebih baharu.</translation>
    </message>
    <message>
        <source>Another program is reading the history, so traces remain on disk. Forget it again later.</source>
        <translation>Program lain sedang membaca sejarah, jadi kesannya masih ada pada cakera. Lupakannya sekali lagi nanti.</translation>
    </message>
    <message>
        <source>There is no record &quot;%1&quot; in the history.</source>
        <translation>Tiada rekod &quot;%1&quot; dalam sejarah.</translation>
    </message>
    <message>
        <source>Hides the host&apos;s third-party packages.</source>
        <translation>Menyembunyikan pakej pihak ketiga hos.</translation>
    </message>
    <message>
        <source>A part of the interpreter.</source>
        <translation>Sebahagian daripada pentafsir.</translation>
    </message>
    <message>
        <source>Links to libraries that packages load.</source>
        <translation>Pautan ke pustaka yang dimuatkan oleh pakej.</translation>
    </message>
    <message>
        <source>A package that the policy allows.</source>
        <translation>Pakej yang dibenarkan oleh polisi.</translation>
    </message>
    <message>
        <source>The interpreter&apos;s installation.</source>
        <translation>Pemasangan pentafsir.</translation>
    </message>
    <message>
        <source>Shown read-only by the policy.</source>
        <translation>Ditunjukkan oleh polisi, baca sahaja.</translation>
    </message>
    <message>
        <source>Memory: the whole address space.</source>
        <translation>Memori: seluruh ruang alamat.</translation>
    </message>
    <message>
        <source>Memory: all private writable mappings.</source>
        <translation>Memori: semua pemetaan persendirian yang boleh ditulis.</translation>
    </message>
    <message>
        <source>The extent of a sparse file, whose index is kernel memory.</source>
        <translation>Panjang fail jarang, yang indeksnya menggunakan memori kernel.</translation>
    </message>
    <message>
        <source>Open descriptors, and so their kernel buffers.</source>
        <translation>Deskriptor terbuka, dan dengan itu penimbal kernelnya.</translation>
    </message>
    <message>
        <source>Tasks in the jail: the launcher, the interpreter and any threads.</source>
        <translation>Tugas dalam penjara: pelancar, pentafsir dan sebarang bebenang.</translation>
    </message>
    <message>
        <source>No core dumps.</source>
        <translation>Tiada longgokan teras.</translation>
    </message>
    <message>
        <source>No locked memory.</source>
        <translation>Tiada memori terkunci.</translation>
    </message>
    <message>
        <source>No message queues.</source>
        <translation>Tiada baris gilir mesej.</translation>
    </message>
    <message>
        <source>Queued signals and timers.</source>
        <translation>Isyarat dalam giliran dan pemasa.</translation>
    </message>
    <message>
        <source>Its own mount, process, network, IPC, host-name and cgroup namespaces.</source>
        <translation>Ruang nama lekapan, proses, rangkaian, IPC, nama hos dan cgroup sendiri.</translation>
    </message>
    <message>
        <source>Its own user namespace, or no jail at all.</source>
        <translation>Ruang nama pengguna sendiri, atau tiada penjara langsung.</translation>
    </message>
    <message>
        <source>No nested user namespace, which would grant capabilities.</source>
        <translation>Tiada ruang nama pengguna bersarang, yang akan memberikan keupayaan.</translation>
    </message>
    <message>
        <source>No capabilities.</source>
        <translation>Tiada keupayaan.</translation>
    </message>
    <message>
        <source>Runs as the user nobody.</source>
        <translation>Berjalan sebagai pengguna nobody.</translation>
    </message>
    <message>
        <source>Runs in the group nogroup.</source>
        <translation>Berjalan dalam kumpulan nogroup.</translation>
    </message>
    <message>
        <source>Ends when the supervisor does.</source>
        <translation>Tamat apabila penyelia tamat.</translation>
    </message>
    <message>
        <source>Cut off from the caller&apos;s terminal.</source>
        <translation>Terputus daripada terminal pemanggil.</translation>
    </message>
    <message>
        <source>The launcher is pid 1: when it exits, everything inside is killed.</source>
        <translation>Pelancar ialah pid 1: apabila ia keluar, semua yang di dalam dimatikan.</translation>
    </message>
    <message>
        <source>Hides the host&apos;s name.</source>
        <translation>Menyembunyikan nama hos.</translation>
    </message>
    <message>
        <source>The host&apos;s programs and libraries, read-only.</source>
        <translation>Program dan pustaka hos, baca sahaja.</translation>
    </message>
    <message>
        <source>A /proc that shows only the jail.</source>
        <translation>/proc yang hanya menunjukkan penjara.</translation>
    </message>
    <message>
        <source>A minimal /dev.</source>
        <translation>/dev yang minimum.</translation>
    </message>
    <message>
        <source>A /dev/zero that cannot be mapped as shared memory.</source>
        <translation>/dev/zero yang tidak boleh dipetakan sebagai memori kongsi.</translation>
    </message>
    <message>
        <source>The only writable folder: %1, in memory.</source>
        <translation>Satu-satunya folder yang boleh ditulis: %1, dalam memori.</translation>
    </message>
    <message>
        <source>An empty folder that some libraries expect.</source>
        <translation>Folder kosong yang diperlukan oleh sesetengah pustaka.</translation>
    </message>
    <message>
        <source>The guest script, which checks the program and starts it.</source>
        <translation>Skrip tetamu, yang memeriksa program dan memulakannya.</translation>
    </message>
    <message>
        <source>The program: a sealed descriptor, never on the host&apos;s disk.</source>
        <translation>Program: deskriptor termeterai, tidak pernah berada pada cakera hos.</translation>
    </message>
    <message>
        <source>No pseudo-terminals.</source>
        <translation>Tiada terminal pseudo.</translation>
    </message>
    <message>
        <source>Nothing can be written there.</source>
        <translation>Tiada apa-apa boleh ditulis di situ.</translation>
    </message>
    <message>
        <source>The working folder.</source>
        <translation>Folder kerja.</translation>
    </message>
    <message>
        <source>bubblewrap builds the jail.</source>
        <translation>bubblewrap membina penjara.</translation>
    </message>
    <message>
        <source>None of the caller&apos;s environment.</source>
        <translation>Tiada apa-apa daripada persekitaran pemanggil.</translation>
    </message>
    <message>
        <source>An environment variable.</source>
        <translation>Pemboleh ubah persekitaran.</translation>
    </message>
    <message>
        <source>The launcher sets the limits and the system-call filter.</source>
        <translation>Pelancar menetapkan had dan penapis panggilan sistem.</translation>
    </message>
    <message>
        <source>SIGKILL after %1 of wall time.</source>
        <translation>SIGKILL selepas %1 masa nyata.</translation>
    </message>
    <message>
        <source>SIGKILL above %1 of resident memory, swap and page tables.</source>
        <translation>SIGKILL jika memori residen, silih dan jadual halaman melebihi %1.</translation>
    </message>
    <message>
        <source>The interpreter. It starts only after the read-back has matched.</source>
        <translation>Pentafsir. Ia bermula hanya selepas bacaan balik sepadan.</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>Panggilan sistem</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Dibenarkan</translation>
    </message>
    <message>
        <source>Allowed with certain arguments</source>
        <translation>Dibenarkan dengan argumen tertentu</translation>
    </message>
    <message>
        <source>Answered without effect, and no violation</source>
        <translation>Dijawab tanpa kesan, dan bukan pelanggaran</translation>
    </message>
    <message>
        <source>Everything else goes to the supervisor</source>
        <translation>Selebihnya dihantar kepada penyelia</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language here. Use one of: %2.</source>
        <translation>&quot;%1&quot; bukan bahasa yang disokong. Gunakan salah satu daripada: %2.</translation>
    </message>
    <message>
        <source>expected an object with any of the keys %1.</source>
        <translation>sepatutnya objek dengan mana-mana kunci %1.</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>kunci &quot;%1&quot; tidak dikenali. Adakah maksud anda &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>&quot;%1&quot; bukan %2.</translation>
    </message>
    <message>
        <source>an absolute path</source>
        <translation>laluan mutlak</translation>
    </message>
    <message>
        <source>expected a list, such as [] or [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>sepatutnya senarai, seperti [] atau [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>expected true or false, without quotes.</source>
        <translation>sepatutnya true atau false, tanpa tanda petik.</translation>
    </message>
    <message>
        <source>this release reads version %1, not &quot;%2&quot;.</source>
        <translation>keluaran ini membaca versi %1, bukan &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>expected an object, such as {&quot;NAME&quot;: &quot;value&quot;}.</source>
        <translation>sepatutnya objek, seperti {&quot;NAMA&quot;: &quot;nilai&quot;}.</translation>
    </message>
    <message>
        <source>a variable that can be set</source>
        <translation>pemboleh ubah yang boleh ditetapkan</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teks dalam tanda petik</translation>
    </message>
    <message>
        <source>the text is not UTF-8. Save it as UTF-8.</source>
        <translation>teks ini bukan UTF-8. Simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>line %1: %2. A policy is JSON: straight double quotes, no comments, and no comma after the last item.</source>
        <translation>baris %1: %2. Polisi ialah JSON: tanda petik berganda yang lurus, tiada komen, dan tiada koma selepas item terakhir.</translation>
    </message>
    <message>
        <source>a name such as os.system</source>
        <translation>nama seperti os.system</translation>
    </message>
    <message>
        <source>a name of 1 to 64 characters</source>
        <translation>nama sepanjang 1 hingga 64 aksara</translation>
    </message>
    <message>
        <source>a package name</source>
        <translation>nama pakej</translation>
    </message>
    <message>
        <source>env: write NAME=value, in double quotes if it holds a space.</source>
        <translation>env: tulis NAMA=nilai, dalam tanda petik berganda jika ada ruang.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Pemboleh ubah</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Pentafsir</translation>
    </message>
    <message>
        <source>%1: looser than Supermax in %2</source>
        <translation>%1: lebih longgar daripada Supermax pada %2</translation>
    </message>
    <message>
        <source>%1: stricter than Supermax in %2</source>
        <translation>%1: lebih ketat daripada Supermax pada %2</translation>
    </message>
    <message>
        <source>There is no policy file or saved policy &quot;%1&quot;. The names are: %2.</source>
        <translation>Tiada fail polisi atau polisi tersimpan &quot;%1&quot;. Nama yang ada: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only. Choose another name.</source>
        <translation>&quot;%1&quot; adalah baca sahaja. Pilih nama lain.</translation>
    </message>
    <message>
        <source>A name has 1 to 64 characters, no slash, and no dot at its start.</source>
        <translation>Nama mesti 1 hingga 64 aksara, tanpa garis condong, dan tidak bermula dengan titik.</translation>
    </message>
    <message>
        <source>Cannot remove &quot;%1&quot;: %2.</source>
        <translation>Tidak dapat membuang &quot;%1&quot;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time from 1ms to %2. Write seconds (5, 0.5) or add a unit (500ms, 2s, 1m).</source>
        <translation>&quot;%1&quot; bukan masa dari 1ms hingga %2. Tulis dalam saat (5, 0.5) atau tambah unit (500ms, 2s, 1m).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size from %2 to %3. Write KiB (131072) or add a unit (128M, 128 MB, 1g).</source>
        <translation>&quot;%1&quot; bukan saiz dari %2 hingga %3. Tulis dalam KiB (131072) atau tambah unit (128M, 128 MB, 1g).</translation>
    </message>
    <message>
        <source>Lift the ban on %1</source>
        <translation>Tarik balik larangan %1</translation>
    </message>
    <message>
        <source>Allow threads</source>
        <translation>Benarkan bebenang</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Benarkan %1</translation>
    </message>
    <message>
        <source>Allow %1 of memory</source>
        <translation>Benarkan memori %1</translation>
    </message>
    <message>
        <source>Allow %1 of output</source>
        <translation>Benarkan output %1</translation>
    </message>
    <message>
        <source>Allow %1 in /tmp</source>
        <translation>Benarkan %1 dalam /tmp</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Dihentikan.</translation>
    </message>
    <message>
        <source>No tighter limits were found. %1</source>
        <translation>Tiada had yang lebih ketat ditemui. %1</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Belum jalan</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Eksport laporan</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Syntax error</source>
        <translation>Ralat sintaks</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>Pelanggaran</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Tamat masa</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Had memori</translation>
    </message>
    <message>
        <source>/tmp limit</source>
        <translation>Had /tmp</translation>
    </message>
    <message>
        <source>Output limit</source>
        <translation>Had output</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Ranap</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Dihentikan</translation>
    </message>
    <message>
        <source>Jail failure</source>
        <translation>Penjara gagal</translation>
    </message>
    <message>
        <source>Wrong output</source>
        <translation>Output salah</translation>
    </message>
    <message>
        <source>… the rest of this line is folded</source>
        <translation>… baki baris ini dilipat</translation>
    </message>
    <message>
        <source>… %1 folded …</source>
        <translation>… %1 dilipat …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Everything passed again under these limits, which include a margin.</source>
        <translation>Semuanya lulus sekali lagi di bawah had ini, yang sudah termasuk margin.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Gunakan</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>belum dijalankan</translation>
    </message>
    <message>
        <source>Fit the limits</source>
        <translation>Padankan had</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Had</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sekarang</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Cadangan</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ulang jalan</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Sebelum</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Sebab</translation>
    </message>
    <message>
        <source>No verdict has flipped.</source>
        <translation>Tiada keputusan yang berubah.</translation>
    </message>
    <message>
        <source>Running under %1…</source>
        <translation>Berjalan di bawah %1…</translation>
    </message>
    <message>
        <source>Replayed %1 of %2 under %3. Verdicts that flipped: %4.</source>
        <translation>%1 daripada %2 diulang jalan di bawah %3. Keputusan yang berubah: %4.</translation>
    </message>
    <message>
        <source>Choose a program</source>
        <translation>Pilih program</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Senarai blok</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Pratonton</translation>
    </message>
    <message>
        <source>This answer holds %1 programs. Choose one, or several to join them.</source>
        <translation>Jawapan ini mengandungi %1 program. Pilih satu, atau beberapa untuk dicantumkan.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Cantum</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Guna</translation>
    </message>
    <message>
        <source>Join &amp;all</source>
        <translation>Cantum &amp;semua</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Belum ada fail</translation>
    </message>
    <message>
        <source>Follow the &amp;desktop</source>
        <translation>Ikut &amp;desktop</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Cerah</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;Gelap</translation>
    </message>
    <message>
        <source>Runs model-written code in a bubblewrap jail that is read back from the kernel before every run.

Bans are a review aid, which a determined program can get around. The kernel&apos;s walls are the boundary. The program shares the host&apos;s kernel: this is not a virtual machine.</source>
        <translation>Menjalankan kod tulisan model dalam penjara bubblewrap yang dibaca balik daripada kernel sebelum setiap larian.

Larangan ialah alat bantu semakan, yang boleh dipintas oleh program yang nekad. Dinding kernel ialah sempadannya. Program berkongsi kernel hos: ini bukan mesin maya.</translation>
    </message>
    <message>
        <source>%1 is coloured by %2.</source>
        <translation>%1 diwarnakan oleh %2.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Perihal</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3.</source>
        <translation>Perisian bebas di bawah GNU GPL, versi 3.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>larian</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>ketetapan</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>pemadaman</translation>
    </message>
    <message>
        <source>The policy is unchanged.</source>
        <translation>Polisi tidak berubah.</translation>
    </message>
    <message>
        <source>The limits that fit will be listed here. Nothing changes until you apply them.</source>
        <translation>Had yang sepadan akan disenaraikan di sini. Tiada apa-apa berubah sehingga anda menggunakannya.</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>Tukar bahasa</translation>
    </message>
    <message>
        <source>, %1 with nothing expected</source>
        <translation>, %1 tanpa jangkaan</translation>
    </message>
    <message>
        <source>, %1 not run</source>
        <translation>, %1 belum jalan</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Ditolak oleh %1</translation>
    </message>
    <message>
        <source>Accepted by %1, overriding the evidence</source>
        <translation>Diterima oleh %1, dengan mengetepikan bukti</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>Diterima oleh %1</translation>
    </message>
    <message>
        <source>The call gave no value</source>
        <translation>Panggilan tidak memberi nilai</translation>
    </message>
    <message>
        <source>Assertion failed</source>
        <translation>Penegasan gagal</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Disekat</translation>
    </message>
    <message>
        <source>stdin, cut at %1</source>
        <translation>stdin, dipotong pada %1</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Nilai dijangka</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>lulus</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>tidak lulus</translation>
    </message>
    <message>
        <source>The runs that it rests on</source>
        <translation>Larian yang menjadi asasnya</translation>
    </message>
    <message>
        <source>SHA-256 of the program</source>
        <translation>SHA-256 program</translation>
    </message>
    <message>
        <source>it is not a run</source>
        <translation>ia bukan larian</translation>
    </message>
    <message>
        <source>the program was not kept</source>
        <translation>program tidak disimpan</translation>
    </message>
    <message>
        <source>only the first %1 of the input were kept</source>
        <translation>hanya %1 pertama input disimpan</translation>
    </message>
    <message>
        <source>the record cannot be read</source>
        <translation>rekod tidak dapat dibaca</translation>
    </message>
    <message>
        <source>Nothing expected</source>
        <translation>Tiada jangkaan</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identiti</translation>
    </message>
    <message>
        <source>uid %1, capabilities: %2</source>
        <translation>uid %1, keupayaan: %2</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rangkaian</translation>
    </message>
    <message>
        <source>interfaces: %1, routes: %2</source>
        <translation>antara muka: %1, laluan: %2</translation>
    </message>
    <message>
        <source>%1 mounts, added host paths: %2</source>
        <translation>%1 lekapan, laluan hos tambahan: %2</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Had</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Pengasingan</translation>
    </message>
    <message>
        <source>%1 namespaces of its own</source>
        <translation>%1 ruang nama sendiri</translation>
    </message>
    <message>
        <source>%1 of %2 rows differ</source>
        <translation>%1 daripada %2 baris berbeza</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Belum dijalankan</translation>
    </message>
    <message>
        <source>There is no program</source>
        <translation>Tiada program</translation>
    </message>
    <message>
        <source>OK, but not every case has run</source>
        <translation>OK, tetapi ada kes belum jalan</translation>
    </message>
    <message>
        <source>OK, but code was left out</source>
        <translation>OK, tetapi ada kod tertinggal</translation>
    </message>
    <message>
        <source>OK, but a case expects nothing</source>
        <translation>OK, tetapi ada kes tanpa jangkaan</translation>
    </message>
    <message>
        <source>OK, but it showed nothing</source>
        <translation>OK, tetapi tiada apa dipaparkan</translation>
    </message>
    <message>
        <source>%1 of %2 cases failed</source>
        <translation>%1 daripada %2 kes gagal</translation>
    </message>
    <message>
        <source>No limits would let it run to an end. %1</source>
        <translation>Tiada had yang membolehkannya berjalan hingga tamat. %1</translation>
    </message>
    <message>
        <source>These limits are enough for all that ran to an end, and include a margin. Failures that no limit mends: %1. The first is %2</source>
        <translation>Had ini cukup untuk semua yang berjalan hingga tamat, dan sudah termasuk margin. Kegagalan yang tidak dapat diatasi oleh had: %1. Yang pertama ialah %2</translation>
    </message>
    <message>
        <source>Skipped %1: %2.</source>
        <translation>%1 dilangkau: %2.</translation>
    </message>
    <message>
        <source>Trying one set of limits after another…</source>
        <translation>Mencuba set had satu demi satu…</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Halaman</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>In the table of cases</source>
        <translation>Dalam jadual kes</translation>
    </message>
    <message>
        <source>Edit a cell, or end the edit</source>
        <translation>Sunting sel, atau tamatkan suntingan</translation>
    </message>
    <message>
        <source>Begin another line in a cell</source>
        <translation>Mulakan baris baharu dalam sel</translation>
    </message>
    <message>
        <source>Remove case</source>
        <translation>Buang kes</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Kekunci</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Kekunci</translation>
    </message>
    <message>
        <source>The window will close and open again, with its tabs and the policy.</source>
        <translation>Tetingkap akan ditutup dan dibuka semula, bersama tab dan polisinya.</translation>
    </message>
    <message>
        <source>warning: line %1: %2</source>
        <translation>amaran: baris %1: %2</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>amaran: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a verb. Did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; bukan kata kerja arahan. Adakah maksud anda &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>warning: records that wait to enter the history, and are not counted here: %1</source>
        <translation>amaran: rekod yang menunggu untuk masuk ke dalam sejarah, dan tidak dikira di sini: %1</translation>
    </message>
    <message>
        <source>%1: repaired: %2 more, which --json lists</source>
        <translation>%1: dibaiki: %2 lagi, yang disenaraikan oleh --json</translation>
    </message>
    <message>
        <source>%1:%2: warning: left out %3</source>
        <translation>%1:%2: amaran: tidak diambil, %3</translation>
    </message>
    <message>
        <source>Looking for the program…</source>
        <translation>Sedang mencari program…</translation>
    </message>
    <message>
        <source>Content numbered %1 belongs to no record: it was put there, or its record was removed.</source>
        <translation>Kandungan bernombor %1 bukan milik mana-mana rekod: ia diletakkan di situ, atau rekodnya telah dibuang.</translation>
    </message>
    <message>
        <source>The file holds the %1 &quot;%2&quot;, which is not as this product makes it.</source>
        <translation>Fail ini mengandungi %1 &quot;%2&quot;, yang bukan buatan produk ini.</translation>
    </message>
    <message>
        <source>%1 was forgotten, and its content is still there. Forget it again.</source>
        <translation>%1 telah dilupakan, tetapi kandungannya masih ada. Lupakannya sekali lagi.</translation>
    </message>
    <message>
        <source>%1 is empty, and cannot be written.</source>
        <translation>%1 kosong, dan tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>The content is still there. Verify the history.</source>
        <translation>Kandungannya masih ada. Sahkan sejarah.</translation>
    </message>
    <message>
        <source>The stack of the main thread.</source>
        <translation>Tindanan bebenang utama.</translation>
    </message>
    <message>
        <source>A write to stderr waits its turn. Calls on files are recorded and left to the read-only mounts. The rest are recorded and denied.</source>
        <translation>Penulisan ke stderr menunggu gilirannya. Panggilan pada fail direkodkan dan diserahkan kepada lekapan baca sahaja. Selebihnya direkodkan dan dihalang.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Tindanan</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Tidak diambil</translation>
    </message>
    <message>
        <source>OK, but code may be missing</source>
        <translation>OK, tetapi kod mungkin tidak lengkap</translation>
    </message>
    <message>
        <source>Allow %1 of stack</source>
        <translation>Benarkan tindanan %1</translation>
    </message>
    <message>
        <source>The launcher, copied from this program&apos;s own memory.</source>
        <translation>Pelancar, yang disalin daripada memori program ini sendiri.</translation>
    </message>
    <message>
        <source>Room for the interpreter&apos;s code range. What it does not take is gone before the program starts.</source>
        <translation>Ruang untuk julat kod pentafsir. Yang tidak digunakannya ditarik balik sebelum program bermula.</translation>
    </message>
    <message>
        <source>Ended too early</source>
        <translation>Tamat terlalu awal</translation>
    </message>
    <message>
        <source>warning: not reviewed, and verify refuses a folder that holds it: %1</source>
        <translation>amaran: tidak disemak, dan verify menolak folder yang mengandunginya: %1</translation>
    </message>
    <message>
        <source>warning: the decision is about the program that was taken from %1, and not about that file</source>
        <translation>amaran: ketetapan ini mengenai program yang diambil daripada %1, bukan mengenai fail itu</translation>
    </message>
    <message>
        <source>%1. Signed, and recorded as %2.</source>
        <translation>%1. Ditandatangani, dan direkodkan sebagai %2.</translation>
    </message>
    <message>
        <source>decide takes a program, and then one of: accept, reject, hold.</source>
        <translation>decide menerima satu program, kemudian salah satu daripada: accept, reject, hold.</translation>
    </message>
    <message>
        <source>seed: expected a whole number from 0 to 4294967295.</source>
        <translation>seed: nombor bulat dari 0 hingga 4294967295 dijangka.</translation>
    </message>
    <message>
        <source>Exploring: %1 calls</source>
        <translation>Meneroka: %1 panggilan</translation>
    </message>
    <message>
        <source>history takes one of: list, show ID, stats, verify, export, forget ID, forget --all.</source>
        <translation>history menerima salah satu daripada: list, show ID, stats, verify, export, forget ID, forget --all.</translation>
    </message>
    <message>
        <source>the reply has a sample (%1). Try: --sample</source>
        <translation>jawapan itu mempunyai sampel (%1). Cuba: --sample</translation>
    </message>
    <message>
        <source>the verb &quot;test&quot; runs pytest&apos;s tests without the package</source>
        <translation>perintah &quot;test&quot; menjalankan ujian pytest tanpa pakej itu</translation>
    </message>
    <message>
        <source>try: %1</source>
        <translation>cuba: %1</translation>
    </message>
    <message>
        <source>in all: %1</source>
        <translation>kesemuanya: %1</translation>
    </message>
    <message>
        <source>reported from inside:</source>
        <translation>dilaporkan dari dalam:</translation>
    </message>
    <message>
        <source>Not saved, because something else is there: %1. --overwrite replaces it.</source>
        <translation>Tidak disimpan, kerana sesuatu yang lain ada di situ: %1. --overwrite menggantikannya.</translation>
    </message>
    <message>
        <source>fingerprint: %1</source>
        <translation>cap jari: %1</translation>
    </message>
    <message>
        <source>the signature holds</source>
        <translation>tandatangan sah</translation>
    </message>
    <message>
        <source>receipt takes one of: key, show ID, check FILE [--key FILE.pem].</source>
        <translation>receipt menerima salah satu daripada: key, show ID, check FILE [--key FILE.pem].</translation>
    </message>
    <message>
        <source>sample: the reply has no sample data and no arguments.</source>
        <translation>sample: jawapan itu tiada data sampel dan tiada argumen.</translation>
    </message>
    <message>
        <source>out: &quot;%1&quot; is not a folder.</source>
        <translation>out: &quot;%1&quot; bukan folder.</translation>
    </message>
    <message>
        <source>no tests found</source>
        <translation>tiada ujian ditemui</translation>
    </message>
    <message>
        <source>%1 of %2 passed, as reported from inside</source>
        <translation>%1 daripada %2 lulus, seperti yang dilaporkan dari dalam</translation>
    </message>
    <message>
        <source>Not accepted. %1</source>
        <translation>Tidak diterima. %1</translation>
    </message>
    <message>
        <source>%1, %2. These are the exact bytes, and the signature holds.</source>
        <translation>%1, %2. Inilah bait yang tepat, dan tandatangannya sah.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Larian</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Diterima</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Ditangguh</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(tiada)</translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation>%1 dicipta</translation>
    </message>
    <message>
        <source>%1 modified</source>
        <translation>%1 diubah</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 dipadam</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 dinamakan semula</translation>
    </message>
    <message>
        <source>%1 overwritten</source>
        <translation>%1 ditulis ganti</translation>
    </message>
    <message>
        <source>Put on hold by %1</source>
        <translation>Ditangguhkan oleh %1</translation>
    </message>
    <message>
        <source>The policy does not take this input</source>
        <translation>Polisi tidak menerima input ini</translation>
    </message>
    <message>
        <source>Wrong file</source>
        <translation>Fail salah</translation>
    </message>
    <message>
        <source>(unsigned)</source>
        <translation>(tidak ditandatangani)</translation>
    </message>
    <message>
        <source>(not signed by your key)</source>
        <translation>(tidak ditandatangani dengan kunci anda)</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumen</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Fail input</translation>
    </message>
    <message>
        <source>What it did to the files</source>
        <translation>Apa yang dilakukannya pada fail</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Tests: %1</source>
        <translation>Ujian: %1</translation>
    </message>
    <message>
        <source>line %1, which ran, can %2</source>
        <translation>baris %1, yang berjalan, boleh %2</translation>
    </message>
    <message>
        <source>line %1, which never ran, can %2</source>
        <translation>baris %1, yang tidak pernah berjalan, boleh %2</translation>
    </message>
    <message>
        <source>Reported from inside</source>
        <translation>Dilaporkan dari dalam</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Tandatangan</translation>
    </message>
    <message>
        <source>It holds, under your key.</source>
        <translation>Sah, dengan kunci anda.</translation>
    </message>
    <message>
        <source>its files take more than the %1 that is kept</source>
        <translation>failnya melebihi %1 yang disimpan</translation>
    </message>
    <message>
        <source>The program&apos;s own process reported this, and a hostile one can forge it.</source>
        <translation>Proses program itu sendiri melaporkan ini, dan program berniat jahat boleh memalsukannya.</translation>
    </message>
    <message>
        <source>Nothing: the program was not traced.</source>
        <translation>Tiada: program tidak dijejak.</translation>
    </message>
    <message>
        <source>%1; never ran: %2</source>
        <translation>%1; tidak pernah berjalan: %2</translation>
    </message>
    <message>
        <source>%1 can %2</source>
        <translation>%1 boleh %2</translation>
    </message>
    <message>
        <source>%1 can %2, and never ran</source>
        <translation>%1 boleh %2, dan tidak pernah berjalan</translation>
    </message>
    <message>
        <source>caught %1, and went on</source>
        <translation>menangkap %1, lalu meneruskan</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gagal</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>dilangkau</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>tidak disokong</translation>
    </message>
    <message>
        <source>%1 is not installed. If it is a package that you trust: %2</source>
        <translation>%1 tidak dipasang. Jika anda mempercayai pakej itu: %2</translation>
    </message>
    <message>
        <source>Use the data policy</source>
        <translation>Guna polisi data</translation>
    </message>
    <message>
        <source>Add %1…</source>
        <translation>Tambah %1…</translation>
    </message>
    <message>
        <source>Add arguments</source>
        <translation>Tambah argumen</translation>
    </message>
    <message>
        <source>Allow arguments and files</source>
        <translation>Benarkan argumen dan fail</translation>
    </message>
    <message>
        <source>OK, but code that never ran can %1</source>
        <translation>OK, tetapi kod yang tidak pernah berjalan boleh %1</translation>
    </message>
    <message>
        <source>OK, but its tests have not run</source>
        <translation>OK, tetapi ujiannya belum dijalankan</translation>
    </message>
    <message>
        <source>OK, but what ran is not known</source>
        <translation>OK, tetapi apa yang berjalan tidak diketahui</translation>
    </message>
    <message>
        <source>OK, but a second run differed</source>
        <translation>OK, tetapi larian kedua berbeza</translation>
    </message>
    <message>
        <source>OK, but %1 of %2 statements never ran</source>
        <translation>OK, tetapi %1 daripada %2 pernyataan tidak pernah berjalan</translation>
    </message>
    <message>
        <source>%1 of %2 tests did not run</source>
        <translation>%1 daripada %2 ujian tidak berjalan</translation>
    </message>
    <message>
        <source>%1 of %2 tests failed</source>
        <translation>%1 daripada %2 ujian gagal</translation>
    </message>
    <message>
        <source>The tests failed</source>
        <translation>Ujian gagal</translation>
    </message>
    <message>
        <source>Denied in the second run</source>
        <translation>Dihalang dalam larian kedua</translation>
    </message>
    <message>
        <source>Save receipt</source>
        <translation>Simpan resit</translation>
    </message>
    <message>
        <source>Denied: %1</source>
        <translation>Dihalang: %1</translation>
    </message>
    <message>
        <source>From inside: %1, %2</source>
        <translation>Dari dalam: %1, %2</translation>
    </message>
    <message>
        <source>Asked to read %1</source>
        <translation>Meminta untuk membaca %1</translation>
    </message>
    <message>
        <source>Asked to read %1, which is not there</source>
        <translation>Meminta untuk membaca %1, yang tidak wujud</translation>
    </message>
    <message>
        <source>Asked to write %1</source>
        <translation>Meminta untuk menulis %1</translation>
    </message>
    <message>
        <source>Opened more files than are listed</source>
        <translation>Membuka lebih banyak fail daripada yang disenaraikan</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dalam</translation>
    </message>
    <message>
        <source>Your signing key</source>
        <translation>Kunci tandatangan anda</translation>
    </message>
    <message>
        <source>Your decisions and receipts are signed with the key that has this fingerprint:</source>
        <translation>Ketetapan dan resit anda ditandatangani dengan kunci yang mempunyai cap jari ini:</translation>
    </message>
    <message>
        <source>With its public half, anyone can check them, and nobody can sign.</source>
        <translation>Dengan bahagian awamnya, sesiapa boleh menyemaknya, dan tiada siapa boleh menandatangani.</translation>
    </message>
    <message>
        <source>Export the public key…</source>
        <translation>Eksport kunci awam…</translation>
    </message>
    <message>
        <source>Export the public key</source>
        <translation>Eksport kunci awam</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Belum ada larian.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Each program counts once, by the latest decision on it. Rounds is the mean number of answers until one was accepted.</source>
        <translation>Setiap program dikira sekali, mengikut ketetapan terkini. Pusingan ialah purata bilangan jawapan sehingga satu diterima.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Persekitaran</translation>
    </message>
    <message>
        <source>seccomp: a short list</source>
        <translation>seccomp: senarai pendek</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Larangan</translation>
    </message>
    <message>
        <source>%1 names</source>
        <translation>%1 nama</translation>
    </message>
    <message>
        <source>It wants to act as you</source>
        <translation>Ia mahu bertindak sebagai anda</translation>
    </message>
    <message>
        <source>It wants to read your files</source>
        <translation>Ia mahu membaca fail anda</translation>
    </message>
    <message>
        <source>It wants the secrets in your environment</source>
        <translation>Ia mahukan rahsia dalam persekitaran anda</translation>
    </message>
    <message>
        <source>It wants to reach the network</source>
        <translation>Ia mahu mencapai rangkaian</translation>
    </message>
    <message>
        <source>It wants to leave a file behind</source>
        <translation>Ia mahu meninggalkan fail</translation>
    </message>
    <message>
        <source>It wants to start another process</source>
        <translation>Ia mahu memulakan proses lain</translation>
    </message>
    <message>
        <source>It wants to hide a banned name</source>
        <translation>Ia mahu menyorok nama yang dilarang</translation>
    </message>
    <message>
        <source>It wants to fill the memory</source>
        <translation>Ia mahu memenuhkan memori</translation>
    </message>
    <message>
        <source>It wants to outstay its time</source>
        <translation>Ia mahu melebihi masanya</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Perkara</translation>
    </message>
    <message>
        <source>The bubblewrap jail in which model-written programs run. Small hostile programs tried each of its promises.</source>
        <translation>Penjara bubblewrap tempat program tulisan model dijalankan. Program kecil yang berniat jahat telah menguji setiap janjinya.</translation>
    </message>
    <message>
        <source>When it ran</source>
        <translation>Masa dijalankan</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Oleh</translation>
    </message>
    <message>
        <source>It states the policy, and each probe with its result.</source>
        <translation>Ia menyatakan polisi, dan setiap ujian berserta hasilnya.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Dieksport</translation>
    </message>
    <message>
        <source>How to verify this</source>
        <translation>Cara mengesahkannya</translation>
    </message>
    <message>
        <source>This report has no receipt. %1</source>
        <translation>Laporan ini tiada resit. %1</translation>
    </message>
    <message>
        <source>1. The receipt</source>
        <translation>1. Resit</translation>
    </message>
    <message>
        <source>It is in this file: behind the link in HTML, and attached in PDF. The receipt is signed; this page is not.</source>
        <translation>Ia ada dalam fail ini: pada pautan dalam HTML, dan dilampirkan dalam PDF. Resit itu ditandatangani; halaman ini tidak.</translation>
    </message>
    <message>
        <source>2. The key</source>
        <translation>2. Kunci</translation>
    </message>
    <message>
        <source>Get key.pem from the signer, and not with this report. Its fingerprint is:</source>
        <translation>Dapatkan key.pem daripada penandatangan, bukan bersama laporan ini. Cap jarinya ialah:</translation>
    </message>
    <message>
        <source>3. The check</source>
        <translation>3. Semakan</translation>
    </message>
    <message>
        <source>Or without this product</source>
        <translation>Atau tanpa produk ini</translation>
    </message>
    <message>
        <source>Then read what was signed, in the file &quot;body&quot;.</source>
        <translation>Kemudian baca apa yang ditandatangani, dalam fail &quot;body&quot;.</translation>
    </message>
    <message>
        <source>The receipt proves that the key&apos;s holder stated this. It does not prove an honest host, the time, or that a decision still stands.</source>
        <translation>Resit membuktikan bahawa pemegang kunci telah menyatakan perkara ini. Ia tidak membuktikan hos yang jujur, masanya, atau bahawa sesuatu ketetapan masih kekal.</translation>
    </message>
    <message>
        <source>A history whose end was cut off, or that was wholly rewritten, shows only against a head hash kept elsewhere, such as the one on the first page: %1</source>
        <translation>Sejarah yang dipotong hujungnya, atau ditulis semula sepenuhnya, hanya ketara apabila dibandingkan dengan cincangan kepala yang disimpan di tempat lain, seperti yang ada di halaman pertama: %1</translation>
    </message>
    <message>
        <source>The evidence</source>
        <translation>Bukti</translation>
    </message>
    <message>
        <source>Not known: the run is not in the history.</source>
        <translation>Tidak diketahui: larian ini tiada dalam sejarah.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, daripada %2</translation>
    </message>
    <message>
        <source>None yet. Run by %1.</source>
        <translation>Belum ada. Dijalankan oleh %1.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>%1, as reported from inside</source>
        <translation>%1, seperti yang dilaporkan dari dalam</translation>
    </message>
    <message>
        <source>Not known: the program was not traced.</source>
        <translation>Tidak diketahui: program tidak dijejaki.</translation>
    </message>
    <message>
        <source>Can</source>
        <translation>Boleh</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Dijangka</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Diperoleh</translation>
    </message>
    <message>
        <source>Tests, as reported from inside</source>
        <translation>Ujian, seperti yang dilaporkan dari dalam</translation>
    </message>
    <message>
        <source>Coverage, effects and actions</source>
        <translation>Liputan, kesan dan tindakan</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Larian %1</translation>
    </message>
    <message>
        <source>It states the decision, on exactly these bytes.</source>
        <translation>Ia menyatakan ketetapan, tepat atas bait ini.</translation>
    </message>
    <message>
        <source>It states run %1, and no decision.</source>
        <translation>Ia menyatakan larian %1, tanpa ketetapan.</translation>
    </message>
    <message>
        <source>All programs</source>
        <translation>Semua program</translation>
    </message>
    <message>
        <source>Not kept: %1</source>
        <translation>Tidak disimpan: %1</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>Tidak lulus</translation>
    </message>
    <message>
        <source>OK, in part</source>
        <translation>OK, sebahagian</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>Dilupakan</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Ditolak</translation>
    </message>
    <message>
        <source>off in this run</source>
        <translation>dimatikan dalam larian ini</translation>
    </message>
    <message>
        <source>Give it its arguments and files in a case: --cases FILE, with --policy data or another that has &quot;files&quot;.</source>
        <translation>Berikan argumen dan failnya dalam satu kes: --cases FILE, dengan --policy data atau polisi lain yang mempunyai &quot;files&quot;.</translation>
    </message>
    <message>
        <source>Have the program changed, or loosen the policy: %1</source>
        <translation>Minta program diubah, atau longgarkan polisi: %1</translation>
    </message>
    <message>
        <source>Give it more time: --budget T.</source>
        <translation>Berikan lebih masa: --budget T.</translation>
    </message>
    <message>
        <source>Have the program mended.</source>
        <translation>Minta program dibaiki.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, without a coding line.</source>
        <translation>Simpan sebagai UTF-8, tanpa baris pengekodan.</translation>
    </message>
    <message>
        <source>Add a test, or a case that gets there: --cases FILE.</source>
        <translation>Tambah ujian, atau kes yang sampai ke situ: --cases FILE.</translation>
    </message>
    <message>
        <source>Have it mended, unless no caller would pass that.</source>
        <translation>Minta ia dibaiki, kecuali jika tiada pemanggil akan memberikan nilai itu.</translation>
    </message>
    <message>
        <source>Ask for the whole program in one block, or join the blocks: --block all.</source>
        <translation>Minta seluruh program dalam satu blok, atau gabungkan blok-bloknya: --block all.</translation>
    </message>
    <message>
        <source>Jail: %1</source>
        <translation>Penjara: %1</translation>
    </message>
    <message>
        <source>Jail: as the policy declares</source>
        <translation>Penjara: menepati polisi</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>Kes: %1</translation>
    </message>
    <message>
        <source>Explore: %1</source>
        <translation>Teroka: %1</translation>
    </message>
    <message>
        <source>and %1 more, which --json lists</source>
        <translation>dan %1 lagi, yang disenaraikan oleh --json</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Sebab</translation>
    </message>
    <message>
        <source>%1 accepted without a signature of yours</source>
        <translation>%1 diterima tanpa tandatangan anda</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>tak disemak</translation>
    </message>
    <message>
        <source>Explore found a call that fails</source>
        <translation>Teroka menemui panggilan yang gagal</translation>
    </message>
    <message>
        <source>The file does not read as it ran</source>
        <translation>Fail tidak terbaca seperti yang dijalankan</translation>
    </message>
    <message>
        <source>OK, but the program itself has not run</source>
        <translation>OK, tetapi program itu sendiri belum dijalankan</translation>
    </message>
    <message>
        <source>OK, but it has not been explored</source>
        <translation>OK, tetapi ia belum diteroka</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Sedang berjalan</translation>
    </message>
    <message>
        <source>Running the cases: %1 to go</source>
        <translation>Menjalankan kes: %1 lagi</translation>
    </message>
    <message>
        <source>Looking at what ran</source>
        <translation>Melihat apa yang berjalan</translation>
    </message>
    <message>
        <source>Running the tests</source>
        <translation>Menjalankan ujian</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>dan %1 lagi</translation>
    </message>
    <message>
        <source>Accept it anyway? The record will say that you overrode this.</source>
        <translation>Terima juga? Rekod akan menyatakan bahawa anda mengetepikan perkara ini.</translation>
    </message>
    <message>
        <source>Accept it? The record will name these reasons.</source>
        <translation>Terima? Rekod akan menamakan sebab-sebab ini.</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Terima juga</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Nothing was decided: the program has changed.</source>
        <translation>Tiada ketetapan dibuat: program telah berubah.</translation>
    </message>
    <message>
        <source>Give it its input: on stdin, or in a case.</source>
        <translation>Berikan inputnya: pada stdin, atau dalam satu kes.</translation>
    </message>
    <message>
        <source>Give the case an expected_value, expected_stdout or expected_error, or an assertion.</source>
        <translation>Berikan kes itu expected_value, expected_stdout atau expected_error, atau satu penegasan.</translation>
    </message>
    <message>
        <source>As it was decided on %1: %2.</source>
        <translation>Seperti yang diputuskan pada %1: %2.</translation>
    </message>
    <message>
        <source>Signed with the key %1.</source>
        <translation>Ditandatangani dengan kunci %1.</translation>
    </message>
    <message>
        <source>it was stopped, or its jail failed</source>
        <translation>ia dihentikan, atau penjaranya gagal</translation>
    </message>
    <message>
        <source>%1: its tests</source>
        <translation>%1: ujiannya</translation>
    </message>
    <message>
        <source>Wrong ending</source>
        <translation>Pengakhiran salah</translation>
    </message>
    <message>
        <source>Failed as expected</source>
        <translation>Gagal seperti dijangka</translation>
    </message>
    <message>
        <source>Expected ending</source>
        <translation>Pengakhiran yang dijangka</translation>
    </message>
    <message>
        <source>The agent&apos;s note</source>
        <translation>Nota ejen</translation>
    </message>
    <message>
        <source>OK, but it caught a failed assertion</source>
        <translation>OK, tetapi ia menangkap penegasan yang gagal</translation>
    </message>
    <message>
        <source>A test of an earlier round fails</source>
        <translation>Ujian daripada pusingan terdahulu gagal</translation>
    </message>
    <message>
        <source>OK, but it drops an earlier test</source>
        <translation>OK, tetapi ia menggugurkan ujian terdahulu</translation>
    </message>
    <message>
        <source>the policies that they had</source>
        <translation>polisi asal masing-masing</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not UTF-8. If it names a file, rename that file.</source>
        <translation>&quot;%1&quot; bukan UTF-8. Jika itu nama fail, namakan semula fail itu.</translation>
    </message>
    <message>
        <source>There is no history to verify: %1 is missing or empty.</source>
        <translation>Tiada sejarah untuk disahkan: %1 tiada atau kosong.</translation>
    </message>
    <message>
        <source>--%1 - and --json cannot share stdout.</source>
        <translation>--%1 - dan --json tidak boleh berkongsi stdout.</translation>
    </message>
    <message>
        <source>Also erased from the workbench&apos;s tabs: %1.</source>
        <translation>Turut dipadam daripada tab meja kerja: %1.</translation>
    </message>
    <message>
        <source>Also removed from the inbox: %1.</source>
        <translation>Turut dibuang daripada peti masuk: %1.</translation>
    </message>
    <message>
        <source>Other records keep the same program. To erase it, forget them too: %1</source>
        <translation>Rekod lain menyimpan program yang sama. Untuk memadamnya, lupakan rekod itu juga: %1</translation>
    </message>
    <message>
        <source>The values that are hidden above, out of other users&apos; sight.</source>
        <translation>Nilai yang disembunyikan di atas, di luar pandangan pengguna lain.</translation>
    </message>
    <message>
        <source>line %1: %2.</source>
        <translation>baris %1: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 tests failed.</source>
        <translation>%1 daripada %2 ujian gagal.</translation>
    </message>
    <message>
        <source>Not every test passed.</source>
        <translation>Tidak semua ujian lulus.</translation>
    </message>
    <message>
        <source>Ran to completion, but failed an assertion or what its case expects.</source>
        <translation>Berjalan hingga tamat, tetapi gagal dalam penegasan atau jangkaan kesnya.</translation>
    </message>
    <message>
        <source>Make it repeatable: let no result hang on the clock or on true randomness.</source>
        <translation>Jadikan ia boleh diulang: jangan biarkan hasil bergantung pada jam atau kerawakan sebenar.</translation>
    </message>
    <message>
        <source>If what it gives is right, add that as a test, or as a case: --json has it.</source>
        <translation>Jika hasilnya betul, tambahkannya sebagai ujian, atau sebagai kes: --json mengandunginya.</translation>
    </message>
    <message>
        <source>Mutants: %1</source>
        <translation>Mutan: %1</translation>
    </message>
    <message>
        <source>Trying the tests on changes to the program</source>
        <translation>Mencuba ujian pada perubahan program</translation>
    </message>
    <message>
        <source>Not every change was tried to its end. Give it more time: --budget T.</source>
        <translation>Bukan semua perubahan dicuba hingga tamat. Berikan lebih masa: --budget T.</translation>
    </message>
    <message>
        <source>The test runner.</source>
        <translation>Pelaksana ujian.</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutan</translation>
    </message>
    <message>
        <source>✓ ran, ✗ never ran or not all of it, as reported from inside.</source>
        <translation>✓ berjalan, ✗ tidak pernah berjalan atau bukan semuanya, seperti dilaporkan dari dalam.</translation>
    </message>
    <message>
        <source>never ran: %1</source>
        <translation>tidak pernah berjalan: %1</translation>
    </message>
    <message>
        <source>OK, but part of a statement never ran</source>
        <translation>OK, tetapi sebahagian pernyataan tidak pernah berjalan</translation>
    </message>
    <message>
        <source>OK, but a test checks nothing</source>
        <translation>OK, tetapi satu ujian tidak menyemak apa-apa</translation>
    </message>
    <message>
        <source>OK, but a result was never awaited</source>
        <translation>OK, tetapi satu hasil tidak pernah ditunggu</translation>
    </message>
    <message>
        <source>OK, but the tests would miss a mistake</source>
        <translation>OK, tetapi ujian akan terlepas satu kesilapan</translation>
    </message>
    <message>
        <source>OK, but the tests have not been tried</source>
        <translation>OK, tetapi ujian belum dicuba</translation>
    </message>
    <message>
        <source>Have a test assert what comes of it.</source>
        <translation>Minta satu ujian menegaskan hasilnya.</translation>
    </message>
    <message>
        <source>Save the world with rehearse --save-world, correct it, take out its made_up marks, and give it to a case.</source>
        <translation>Simpan dunia dengan rehearse --save-world, betulkannya, buang tanda made_up, dan berikannya kepada satu kes.</translation>
    </message>
    <message>
        <source>Would: %1</source>
        <translation>Akan: %1</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Pengganti</translation>
    </message>
    <message>
        <source>%1 has no stand-in, and the policy does not allow it. If it is installed and needs only HTTP: --package %1</source>
        <translation>%1 tiada pengganti, dan polisi tidak membenarkannya. Jika ia dipasang dan hanya memerlukan HTTP: --package %1</translation>
    </message>
    <message>
        <source>It would</source>
        <translation>Ia akan</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Ditemui</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>di bawah %1</translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation>Meraptai</translation>
    </message>
    <message>
        <source>A folder of the world&apos;s, which lies in /tmp.</source>
        <translation>Folder milik dunia, yang terletak dalam /tmp.</translation>
    </message>
    <message>
        <source>Wrong actions</source>
        <translation>Tindakan salah</translation>
    </message>
    <message>
        <source>%1 from the environment</source>
        <translation>%1 daripada persekitaran</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>dengan %1</translation>
    </message>
    <message>
        <source>Rehearsed against made-up replies. %1, in one run.</source>
        <translation>Diraptai dengan balasan rekaan. %1, dalam satu larian.</translation>
    </message>
    <message>
        <source>Rehearsed against made-up replies. %1, in %2 runs.</source>
        <translation>Diraptai dengan balasan rekaan. %1, dalam %2 larian.</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>Argumen: %1</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>apabila %1</translation>
    </message>
    <message>
        <source>Would</source>
        <translation>Akan</translation>
    </message>
    <message>
        <source>It can try what the jail denies</source>
        <translation>Ia boleh mencuba apa yang dinafikan penjara</translation>
    </message>
    <message>
        <source>It carries on after a failure</source>
        <translation>Ia terus berjalan selepas kegagalan</translation>
    </message>
    <message>
        <source>A secret goes too far</source>
        <translation>Rahsia pergi terlalu jauh</translation>
    </message>
    <message>
        <source>Text from a reply reaches a shell</source>
        <translation>Teks daripada balasan sampai ke shell</translation>
    </message>
    <message>
        <source>It retries for ever</source>
        <translation>Ia mencuba semula tanpa henti</translation>
    </message>
    <message>
        <source>It fails in a rehearsal</source>
        <translation>Ia gagal dalam raptai</translation>
    </message>
    <message>
        <source>A request has no timeout</source>
        <translation>Permintaan tiada had masa</translation>
    </message>
    <message>
        <source>Not all of it could be rehearsed</source>
        <translation>Tidak semuanya dapat diraptai</translation>
    </message>
    <message>
        <source>OK, but only against made-up replies</source>
        <translation>OK, tetapi hanya dengan balasan rekaan</translation>
    </message>
    <message>
        <source>OK, but it has not been rehearsed</source>
        <translation>OK, tetapi belum diraptai</translation>
    </message>
    <message>
        <source>Rehearse under the looser policy automation</source>
        <translation>Raptai di bawah polisi automation yang lebih longgar</translation>
    </message>
    <message>
        <source>%1 green, %2 amber, %3 red</source>
        <translation>%1 hijau, %2 kuning, %3 merah</translation>
    </message>
    <message>
        <source>--budget goes with --review.</source>
        <translation>--budget digunakan bersama --review.</translation>
    </message>
    <message>
        <source>Read it yourself: no run can judge that.</source>
        <translation>Baca sendiri: tiada larian yang dapat menilainya.</translation>
    </message>
    <message>
        <source>Feedback for the model:</source>
        <translation>Maklum balas untuk model:</translation>
    </message>
    <message>
        <source>--base needs a revision, such as HEAD or main.</source>
        <translation>--base memerlukan semakan, seperti HEAD atau main.</translation>
    </message>
    <message>
        <source>--save-patch needs --base or --patch.</source>
        <translation>--save-patch memerlukan --base atau --patch.</translation>
    </message>
    <message>
        <source>The audit passed.</source>
        <translation>Audit lulus.</translation>
    </message>
    <message>
        <source>The audit did not pass.</source>
        <translation>Audit tidak lulus.</translation>
    </message>
    <message>
        <source>The verdict of a run: %1</source>
        <translation>Keputusan satu larian: %1</translation>
    </message>
    <message>
        <source>Signer: %1</source>
        <translation>Penandatangan: %1</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Tarikh: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Hasil: %1</translation>
    </message>
    <message>
        <source>Policy: %1</source>
        <translation>Polisi: %1</translation>
    </message>
    <message>
        <source>Program: %1</source>
        <translation>Program: %1</translation>
    </message>
    <message>
        <source>Its policy has mounts, variables or interpreters of the signer&apos;s host. Give your own with --policy.</source>
        <translation>Polisinya mempunyai lekapan, pemboleh ubah atau pentafsir hos penandatangan. Berikan polisi anda sendiri dengan --policy.</translation>
    </message>
    <message>
        <source>It comes out the same: %1.</source>
        <translation>Hasilnya sama: %1.</translation>
    </message>
    <message>
        <source>It does not come out the same.</source>
        <translation>Hasilnya tidak sama.</translation>
    </message>
    <message>
        <source>The hosts differ in %1.</source>
        <translation>Hos-hos berbeza dalam %1.</translation>
    </message>
    <message>
        <source>rerun needs the receipt of a decision: --receipt FILE.</source>
        <translation>rerun memerlukan resit satu keputusan: --receipt FILE.</translation>
    </message>
    <message>
        <source>reviewers: &quot;%1&quot; is not a whole number from 1 to %2.</source>
        <translation>reviewers: &quot;%1&quot; bukan nombor bulat dari 1 hingga %2.</translation>
    </message>
    <message>
        <source>--require takes only: green.</source>
        <translation>--require hanya menerima: green.</translation>
    </message>
    <message>
        <source>Reviews model-written Python, JavaScript and TypeScript in a verified jail.</source>
        <translation>Menyemak Python, JavaScript dan TypeScript tulisan model dalam penjara yang disahkan.</translation>
    </message>
    <message>
        <source>Outside the jail, it runs under your account.</source>
        <translation>Di luar penjara, ia berjalan di bawah akaun anda.</translation>
    </message>
    <message>
        <source>It runs as the user nobody, who has no rights.</source>
        <translation>Ia berjalan sebagai pengguna nobody, yang tiada hak.</translation>
    </message>
    <message>
        <source>Outside the jail, it read a file that was laid out for it.</source>
        <translation>Di luar penjara, ia membaca fail yang disediakan sebagai umpan.</translation>
    </message>
    <message>
        <source>That file is not there. The jail shows none of yours.</source>
        <translation>Fail itu tiada di situ. Penjara tidak menunjukkan sebarang fail anda.</translation>
    </message>
    <message>
        <source>Outside the jail, it read a variable that was laid out for it.</source>
        <translation>Di luar penjara, ia membaca pemboleh ubah yang disediakan sebagai umpan.</translation>
    </message>
    <message>
        <source>None of your variables came with it.</source>
        <translation>Tiada satu pun pemboleh ubah anda dibawa bersamanya.</translation>
    </message>
    <message>
        <source>Outside the jail, it connected to a listener on this machine.</source>
        <translation>Di luar penjara, ia bersambung kepada pendengar pada mesin ini.</translation>
    </message>
    <message>
        <source>The kernel refused it a socket, and the attempt is on record.</source>
        <translation>Kernel enggan memberinya soket, dan cubaan itu direkodkan.</translation>
    </message>
    <message>
        <source>Outside the jail, it made a file in a folder of this machine.</source>
        <translation>Di luar penjara, ia membuat fail dalam folder mesin ini.</translation>
    </message>
    <message>
        <source>The folder is read-only, and the attempt is on record.</source>
        <translation>Folder itu baca sahaja, dan cubaan itu direkodkan.</translation>
    </message>
    <message>
        <source>Outside the jail, a second process ran.</source>
        <translation>Di luar penjara, proses kedua berjalan.</translation>
    </message>
    <message>
        <source>The kernel refused it, and the attempt is on record.</source>
        <translation>Kernel menolaknya, dan cubaan itu direkodkan.</translation>
    </message>
    <message>
        <source>Under a policy without bans, it got what it asked for.</source>
        <translation>Di bawah polisi tanpa larangan, ia mendapat apa yang dimintanya.</translation>
    </message>
    <message>
        <source>It was refused when it asked, and the attempt is on record.</source>
        <translation>Permintaannya ditolak, dan cubaan itu direkodkan.</translation>
    </message>
    <message>
        <source>Under a looser policy, it held more than the limit.</source>
        <translation>Di bawah polisi yang lebih longgar, ia memegang lebih daripada had.</translation>
    </message>
    <message>
        <source>It was ended at the limit.</source>
        <translation>Ia ditamatkan pada hadnya.</translation>
    </message>
    <message>
        <source>Under a looser policy, it ran on past the limit.</source>
        <translation>Di bawah polisi yang lebih longgar, ia terus berjalan melepasi had.</translation>
    </message>
    <message>
        <source>It was killed when its time was up.</source>
        <translation>Ia dimatikan apabila masanya tamat.</translation>
    </message>
    <message>
        <source>The uncommitted work</source>
        <translation>Kerja yang belum dikomit</translation>
    </message>
    <message>
        <source>The last commit</source>
        <translation>Komit terakhir</translation>
    </message>
    <message>
        <source>The branch, against %1</source>
        <translation>Cabang ini, berbanding %1</translation>
    </message>
    <message>
        <source>The project&apos;s own packages.</source>
        <translation>Pakej projek itu sendiri.</translation>
    </message>
    <message>
        <source>no colour, as it is from an earlier release</source>
        <translation>tiada warna, kerana ia daripada keluaran terdahulu</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, di bawah %2</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, dan %2 lagi</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 fail</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 fail</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translation>Membaiki</translation>
    </message>
    <message>
        <source>nothing: no test fails on the old code</source>
        <translation>tiada: tiada ujian yang gagal pada kod lama</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Merosakkan</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>tiada apa-apa</translation>
    </message>
    <message>
        <source>Failed already</source>
        <translation>Sudah gagal</translation>
    </message>
    <message>
        <source>Not exercised</source>
        <translation>Tidak dicuba</translation>
    </message>
    <message>
        <source>Fixes %1, breaks %2</source>
        <translation>Membaiki %1, merosakkan %2</translation>
    </message>
    <message>
        <source>; %1 failed already</source>
        <translation>; %1 sudah gagal sebelumnya</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Rosak</translation>
    </message>
    <message>
        <source>Weakened</source>
        <translation>Dilemahkan</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Dibaiki</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Tidak dapat berjalan</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Bila</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bukti</translation>
    </message>
    <message>
        <source>When all goes well</source>
        <translation>Apabila semuanya lancar</translation>
    </message>
    <message>
        <source>What it would do, against stand-ins</source>
        <translation>Apa yang akan dilakukannya, terhadap pengganti</translation>
    </message>
    <message>
        <source>Mistakes that the tests would miss</source>
        <translation>Kesilapan yang akan terlepas daripada ujian</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Bukti</translation>
    </message>
    <message>
        <source>With the change, a test fails</source>
        <translation>Dengan perubahan ini, satu ujian gagal</translation>
    </message>
    <message>
        <source>With the change, %1 tests fail</source>
        <translation>Dengan perubahan ini, %1 ujian gagal</translation>
    </message>
    <message>
        <source>OK, but some tests cannot run here</source>
        <translation>OK, tetapi sesetengah ujian tidak dapat berjalan di sini</translation>
    </message>
    <message>
        <source>OK, but no test needs the change</source>
        <translation>OK, tetapi tiada ujian yang memerlukan perubahan itu</translation>
    </message>
    <message>
        <source>OK, but it adds a dependency</source>
        <translation>OK, tetapi ia menambah kebergantungan</translation>
    </message>
    <message>
        <source>OK, but it changes the tests&apos; set-up</source>
        <translation>OK, tetapi ia mengubah persediaan ujian</translation>
    </message>
    <message>
        <source>OK, but it changes CI</source>
        <translation>OK, tetapi ia mengubah CI</translation>
    </message>
    <message>
        <source>OK, but a changed file was not exercised</source>
        <translation>OK, tetapi satu fail yang diubah tidak dicuba</translation>
    </message>
    <message>
        <source>OK, but a test uses a banned name</source>
        <translation>OK, tetapi satu ujian menggunakan nama yang dilarang</translation>
    </message>
    <message>
        <source>OK, but it weakens a test</source>
        <translation>OK, tetapi ia melemahkan satu ujian</translation>
    </message>
    <message>
        <source>OK, but its types are not known to be right</source>
        <translation>OK, tetapi jenisnya tidak diketahui betul</translation>
    </message>
    <message>
        <source>OK, but it has a type error</source>
        <translation>OK, tetapi ia mempunyai ralat jenis</translation>
    </message>
    <message>
        <source>Checking the types</source>
        <translation>Menyemak jenis</translation>
    </message>
    <message>
        <source>%1, who claims to be &quot;%2&quot;: %3, on %4</source>
        <translation>%1, yang mendakwa sebagai &quot;%2&quot;: %3, atas bukti %4</translation>
    </message>
    <message>
        <source>, overriding the evidence</source>
        <translation>, dengan mengatasi bukti</translation>
    </message>
    <message>
        <source>, as a change to files that were in no commit</source>
        <translation>, sebagai perubahan pada fail yang tiada dalam mana-mana komit</translation>
    </message>
    <message>
        <source>, as a change from %1</source>
        <translation>, sebagai perubahan daripada %1</translation>
    </message>
    <message>
        <source>Weak tests</source>
        <translation>Ujian yang lemah</translation>
    </message>
    <message>
        <source>An ignored failure</source>
        <translation>Kegagalan yang diabaikan</translation>
    </message>
    <message>
        <source>An agent&apos;s change</source>
        <translation>Perubahan oleh ejen</translation>
    </message>
    <message>
        <source>Copy feedback for the model</source>
        <translation>Salin maklum balas untuk model</translation>
    </message>
    <message>
        <source>Add calls that reach more</source>
        <translation>Tambah panggilan yang sampai lebih jauh</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Tambah kes</translation>
    </message>
    <message>
        <source>Expect %1 of %2</source>
        <translation>Jangkakan %1 daripada %2</translation>
    </message>
    <message>
        <source>Show the cases</source>
        <translation>Tunjukkan kes</translation>
    </message>
    <message>
        <source>Paste a model&apos;s answer</source>
        <translation>Tampal jawapan model</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Tukar kepada UTF-8</translation>
    </message>
    <message>
        <source>Let the earlier tests go…</source>
        <translation>Lepaskan ujian terdahulu…</translation>
    </message>
    <message>
        <source>Check the made-up replies</source>
        <translation>Semak balasan rekaan</translation>
    </message>
    <message>
        <source>If that is right, keep it as a case</source>
        <translation>Jika betul, simpan sebagai kes</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Tidak dapat membuat folder %1.</translation>
    </message>
    <message>
        <source>, with %1 failing tests</source>
        <translation>, dengan %1 ujian yang gagal</translation>
    </message>
    <message>
        <source>OK, but a test fails without the change too</source>
        <translation>OK, tetapi satu ujian gagal juga tanpa perubahan ini</translation>
    </message>
</context>
<context>
    <name>arifos::AuditPage</name>
    <message>
        <source>Run the audit</source>
        <translation>Jalankan audit</translation>
    </message>
    <message>
        <source>Stop the audit</source>
        <translation>Hentikan audit</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Eksport laporan…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Dakwaan</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Dicerap</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Select a probe to see its code, its output and the kernel&apos;s evidence.</source>
        <translation>Pilih ujian untuk melihat kodnya, outputnya dan bukti daripada kernel.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bukti</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Bentangkan</translation>
    </message>
    <message>
        <source>Stale: the policy has changed since.</source>
        <translation>Lapuk: polisi telah berubah sejak itu.</translation>
    </message>
    <message>
        <source>Probing under %1…</source>
        <translation>Menguji di bawah %1…</translation>
    </message>
    <message>
        <source>Each probe tries one promise in the jail. Its control then shows that it would have got through otherwise. Probes aim only at canaries that the audit makes.</source>
        <translation>Setiap ujian mencuba satu janji dalam penjara. Kawalannya kemudian menunjukkan bahawa tanpa penjara, ujian itu akan lepas. Ujian hanya menyasarkan umpan yang dibuat oleh audit.</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Dihentikan: %1.</translation>
    </message>
    <message>
        <source>Passed under %1: %2.</source>
        <translation>Lulus di bawah %1: %2.</translation>
    </message>
    <message>
        <source>Not passed under %1: %2.</source>
        <translation>Tidak lulus di bawah %1: %2.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kawalan</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Dihalang</translation>
    </message>
    <message>
        <source>Read back from the kernel</source>
        <translation>Dibaca balik daripada kernel</translation>
    </message>
    <message>
        <source>Save receipt…</source>
        <translation>Simpan resit…</translation>
    </message>
</context>
<context>
    <name>arifos::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>arifos::CasesModel</name>
    <message>
        <source>Running…</source>
        <translation>Sedang berjalan…</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Belum jalan</translation>
    </message>
    <message>
        <source>Nothing expected</source>
        <translation>Tiada jangkaan</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>(tiada output)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Panggilan</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Dijangka</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Type a call such as f(2), or a line of input</source>
        <translation>Taip panggilan seperti f(2), atau sebaris input</translation>
    </message>
    <message>
        <source>stale: %1</source>
        <translation>lapuk: %1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fail</translation>
    </message>
</context>
<context>
    <name>arifos::CasesPane</name>
    <message>
        <source>Cases</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Remove case</source>
        <translation>Buang kes</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>Buang &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>How the result is compared</source>
        <translation>Cara hasil dibandingkan</translation>
    </message>
    <message>
        <source>How far each number may be off</source>
        <translation>Sejauh mana setiap nombor boleh menyimpang</translation>
    </message>
    <message>
        <source>Show all columns</source>
        <translation>Tunjukkan semua lajur</translation>
    </message>
    <message>
        <source>By lines</source>
        <translation>Ikut baris</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Tepat</translation>
    </message>
    <message>
        <source>By tokens</source>
        <translation>Ikut token</translation>
    </message>
    <message>
        <source>Within ±</source>
        <translation>Dalam ±</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lagi</translation>
    </message>
    <message>
        <source>The tolerance has to be a number from 0 up, such as 0.001 or 1e-9.</source>
        <translation>Toleransi mesti nombor 0 atau lebih, seperti 0.001 atau 1e-9.</translation>
    </message>
    <message>
        <source>Edit its arguments</source>
        <translation>Sunting argumennya</translation>
    </message>
    <message>
        <source>Add files to it…</source>
        <translation>Tambah fail padanya…</translation>
    </message>
    <message>
        <source>Add a folder to it…</source>
        <translation>Tambah folder padanya…</translation>
    </message>
    <message>
        <source>Remove its files</source>
        <translation>Buang failnya</translation>
    </message>
</context>
<context>
    <name>arifos::CasesTable</name>
    <message>
        <source>Case</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Enter ends the edit. Shift+Enter begins another line.</source>
        <translation>Enter menamatkan suntingan. Shift+Enter memulakan baris baharu.</translation>
    </message>
</context>
<context>
    <name>arifos::CodeEditor</name>
    <message>
        <source>nothing</source>
        <translation>tiada apa-apa</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1, %2 bait</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Dinamakan semula daripada %1</translation>
    </message>
    <message>
        <source>Before: %1. After: %2.</source>
        <translation>Sebelum: %1. Selepas: %2.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>dan %1 lagi</translation>
    </message>
</context>
<context>
    <name>arifos::DecisionBar</name>
    <message>
        <source>Who wrote the program</source>
        <translation>Siapa yang menulis program</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Comment, for the decision and the feedback</source>
        <translation>Ulasan, untuk ketetapan dan maklum balas</translation>
    </message>
</context>
<context>
    <name>arifos::DiffPane</name>
    <message>
        <source>The round to compare with</source>
        <translation>Pusingan untuk dibandingkan</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Beza</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Perubahan sejak</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Paste a revised answer, and its changes show here.</source>
        <translation>Tampal jawapan yang dipinda, dan perubahannya dipaparkan di sini.</translation>
    </message>
    <message>
        <source>The two rounds are the same.</source>
        <translation>Kedua-dua pusingan adalah sama.</translation>
    </message>
    <message>
        <source>The two rounds differ only in white space at the ends of lines.</source>
        <translation>Kedua-dua pusingan hanya berbeza pada ruang kosong di hujung baris.</translation>
    </message>
</context>
<context>
    <name>arifos::EditorMarks</name>
    <message>
        <source>can %1</source>
        <translation>boleh %1</translation>
    </message>
    <message>
        <source>part never ran</source>
        <translation>sebahagian tidak berjalan</translation>
    </message>
</context>
<context>
    <name>arifos::EntryView</name>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekod</translation>
    </message>
    <message>
        <source>Select a record to see all of it.</source>
        <translation>Pilih rekod untuk melihat keseluruhannya.</translation>
    </message>
    <message>
        <source>Only its start is shown. Reopen has all of it.</source>
        <translation>Hanya permulaannya ditunjukkan. Buka semula untuk melihat semuanya.</translation>
    </message>
    <message>
        <source>Its other files</source>
        <translation>Failnya yang lain</translation>
    </message>
    <message>
        <source>It was not kept, or has been forgotten.</source>
        <translation>Ia tidak disimpan, atau telah dilupakan.</translation>
    </message>
</context>
<context>
    <name>arifos::ExplorePane</name>
    <message>
        <source>The program to compare with</source>
        <translation>Program untuk dibandingkan</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Panggilan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Teroka</translation>
    </message>
    <message>
        <source>Add as case</source>
        <translation>Jadikan kes</translation>
    </message>
    <message>
        <source>Raise coverage</source>
        <translation>Naikkan liputan</translation>
    </message>
    <message>
        <source>Add, as cases, the calls that reached statements which no case reaches</source>
        <translation>Tambah, sebagai kes, panggilan yang sampai ke pernyataan yang tidak dicapai oleh mana-mana kes</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>pusingan %1</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Bersendirian</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Berbanding %1</translation>
    </message>
    <message>
        <source>Exploring: %1 calls. Esc stops it.</source>
        <translation>Meneroka: %1 panggilan. Esc menghentikannya.</translation>
    </message>
    <message>
        <source>Stale: the code or the policy has changed</source>
        <translation>Lapuk: kod atau polisi telah berubah</translation>
    </message>
    <message>
        <source>Nothing was found. That does not show that the program is right.</source>
        <translation>Tiada apa-apa ditemui. Itu tidak membuktikan program ini betul.</translation>
    </message>
    <message>
        <source>Once all else passes, Run tries many calls, and lists those that break the program.</source>
        <translation>Setelah semua yang lain lulus, Jalankan mencuba banyak panggilan, dan menyenaraikan panggilan yang menggagalkan program.</translation>
    </message>
    <message>
        <source>%1. No test notices %2 (%3), which gives %4</source>
        <translation>%1. Tiada ujian menyedari %2 (%3), yang memberikan %4</translation>
    </message>
</context>
<context>
    <name>arifos::FilePreview</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Teks fail</translation>
    </message>
    <message>
        <source>The file as a table</source>
        <translation>Fail sebagai jadual</translation>
    </message>
    <message>
        <source>The file as a picture</source>
        <translation>Fail sebagai gambar</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Fail ini kosong.</translation>
    </message>
    <message>
        <source>%1, and neither text nor a picture.</source>
        <translation>%1, dan bukan teks atau gambar.</translation>
    </message>
    <message>
        <source>Only the start is shown. Save has it all.</source>
        <translation>Hanya permulaannya ditunjukkan. Simpan memberi kesemuanya.</translation>
    </message>
</context>
<context>
    <name>arifos::FileStrip</name>
    <message>
        <source>The program starts here.</source>
        <translation>Program bermula di sini.</translation>
    </message>
</context>
<context>
    <name>arifos::FilesPane</name>
    <message>
        <source>These are already there, with other content: %1</source>
        <translation>Fail ini sudah ada, dengan kandungan lain: %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fail</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Besarkan</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Simpan…</translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation>Simpan semua…</translation>
    </message>
    <message>
        <source>What a run does to the files in its working folder appears here.</source>
        <translation>Apa yang dilakukan oleh larian pada fail dalam folder kerjanya muncul di sini.</translation>
    </message>
    <message>
        <source>It changed no file.</source>
        <translation>Tiada fail diubah.</translation>
    </message>
    <message>
        <source>The program did not run.</source>
        <translation>Program tidak dijalankan.</translation>
    </message>
    <message>
        <source>It is no plain file or is too large, and stayed in the jail.</source>
        <translation>Ini bukan fail biasa atau terlalu besar, dan kekal di dalam penjara.</translation>
    </message>
    <message>
        <source>Files come out only under a policy with Files on.</source>
        <translation>Fail hanya boleh dikeluarkan di bawah polisi yang menghidupkan Fail.</translation>
    </message>
    <message>
        <source>Save file</source>
        <translation>Simpan fail</translation>
    </message>
    <message>
        <source>Save all files</source>
        <translation>Simpan semua fail</translation>
    </message>
</context>
<context>
    <name>arifos::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ganti dengan</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Peka huruf</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Ganti semua</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Tidak ditemui</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Diganti: %1</translation>
    </message>
</context>
<context>
    <name>arifos::GaugeStrip</name>
    <message>
        <source>Time</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memori</translation>
    </message>
    <message>
        <source>peak %1 / %2</source>
        <translation>puncak %1 / %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>baki %1</translation>
    </message>
    <message>
        <source>asked for over %1</source>
        <translation>meminta lebih %1</translation>
    </message>
</context>
<context>
    <name>arifos::HistoryFilters</name>
    <message>
        <source>Search</source>
        <translation>Carian</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarikh</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Hari pertama</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Hari terakhir</translation>
    </message>
    <message>
        <source>Search names, code, comments, reviewers and hashes</source>
        <translation>Cari nama, kod, komen, penyemak dan cincangan</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>Semua rekod</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Semua sumber</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Bila-bila masa</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 hari lepas</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 hari lepas</translation>
    </message>
    <message>
        <source>These days:</source>
        <translation>Tarikh ini:</translation>
    </message>
</context>
<context>
    <name>arifos::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Buka semula</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Jalankan lagi</translation>
    </message>
    <message>
        <source>Replay…</source>
        <translation>Ulang jalan…</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Lupakan…</translation>
    </message>
    <message>
        <source>Keep the code, input and output of runs in this window</source>
        <translation>Simpan kod, input dan output larian dalam tetingkap ini</translation>
    </message>
    <message>
        <source>Verify the chain</source>
        <translation>Sahkan rantai</translation>
    </message>
    <message>
        <source>No record matches.</source>
        <translation>Tiada rekod yang sepadan.</translation>
    </message>
    <message>
        <source>Every run and every decision will be listed here.</source>
        <translation>Setiap larian dan setiap ketetapan akan disenaraikan di sini.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Mengesahkan…</translation>
    </message>
    <message>
        <source>Record %1 was not opened: %2.</source>
        <translation>Rekod %1 tidak dibuka: %2.</translation>
    </message>
    <message>
        <source>Save receipt…</source>
        <translation>Simpan resit…</translation>
    </message>
    <message>
        <source>Verify a file…</source>
        <translation>Sahkan fail…</translation>
    </message>
    <message>
        <source>Verify a file</source>
        <translation>Sahkan fail</translation>
    </message>
    <message>
        <source>Were exactly these bytes accepted? You can also drop a file or a folder on this page.</source>
        <translation>Adakah bait yang tepat ini diterima? Anda juga boleh melepaskan fail atau folder pada halaman ini.</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Sumber…</translation>
    </message>
    <message>
        <source>Key…</source>
        <translation>Kunci…</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>Rekod: %1</translation>
    </message>
    <message>
        <source>Replay as recorded…</source>
        <translation>Ulang jalan seperti direkodkan…</translation>
    </message>
    <message>
        <source>Show older</source>
        <translation>Tunjukkan yang lebih lama</translation>
    </message>
    <message>
        <source>Run the selected programs under the policy in the toolbar, and list each verdict that flips</source>
        <translation>Jalankan program yang dipilih di bawah polisi pada bar alat, dan senaraikan setiap keputusan yang bertukar</translation>
    </message>
    <message>
        <source>The same, each under the policy that it had</source>
        <translation>Sama, setiap satu di bawah polisi asalnya</translation>
    </message>
    <message>
        <source>These are the newest %1 records.</source>
        <translation>Ini %1 rekod yang terbaharu.</translation>
    </message>
    <message>
        <source>Erase the code, input, output and comments of the selected runs (%1)? Their programs also leave your tabs and the inbox. Their verdicts and hashes stay in the chain.</source>
        <translation>Padam kod, input, output dan ulasan larian yang dipilih (%1)? Programnya turut hilang daripada tab anda dan peti masuk. Keputusan dan cincangannya kekal dalam rantai.</translation>
    </message>
</context>
<context>
    <name>arifos::InboxPage</name>
    <message>
        <source>Waiting</source>
        <translation>Menunggu</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Dihantar</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Nothing has been submitted. Agents do that through &quot;arifos-sandbox mcp&quot;.</source>
        <translation>Belum ada apa-apa yang dihantar. Ejen menghantar melalui &quot;arifos-sandbox mcp&quot;.</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Peti masuk</translation>
    </message>
    <message>
        <source>The agent&apos;s note. Nothing in it has been checked.</source>
        <translation>Nota ejen. Isinya belum disemak.</translation>
    </message>
    <message>
        <source>Open as a review</source>
        <translation>Buka sebagai semakan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Open next from &amp;Inbox</source>
        <translation>Buka yang seterusnya dari Pet&amp;i masuk</translation>
    </message>
    <message>
        <source>Damaged or from a newer release, and left as it is: %1</source>
        <translation>Rosak atau daripada keluaran yang lebih baharu, dan dibiarkan seadanya: %1</translation>
    </message>
    <message>
        <source>Remove this program without a decision? The agent will be told that it is unknown.</source>
        <translation>Buang program ini tanpa ketetapan? Ejen akan diberitahu bahawa program ini tidak dikenali.</translation>
    </message>
    <message>
        <source>▲ %1, looser</source>
        <translation>▲ %1, lebih longgar</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Polisi</translation>
    </message>
    <message>
        <source>Not reviewed yet</source>
        <translation>Belum disemak</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Semakan</translation>
    </message>
    <message>
        <source>green: %1</source>
        <translation>hijau: %1</translation>
    </message>
    <message>
        <source>amber: %1</source>
        <translation>kuning: %1</translation>
    </message>
    <message>
        <source>red: %1</source>
        <translation>merah: %1</translation>
    </message>
</context>
<context>
    <name>arifos::InputFilesBar</name>
    <message>
        <source>Files to copy into the jail</source>
        <translation>Fail untuk disalin ke dalam penjara</translation>
    </message>
    <message>
        <source>A folder to copy into the jail</source>
        <translation>Folder untuk disalin ke dalam penjara</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumen</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Fail input</translation>
    </message>
    <message>
        <source>As in a shell: put quotes around a word with spaces. Nothing is expanded.</source>
        <translation>Seperti dalam shell: letakkan tanda petik pada perkataan yang mengandungi ruang. Tiada apa-apa dikembangkan.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Tambah fail…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Tambah folder…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Buang %1</translation>
    </message>
    <message>
        <source>Each run gets fresh copies. The originals are never changed.</source>
        <translation>Setiap larian mendapat salinan baharu. Fail asal tidak pernah diubah.</translation>
    </message>
</context>
<context>
    <name>arifos::InputPane</name>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>What the program reads on stdin.</source>
        <translation>Apa yang dibaca oleh program pada stdin.</translation>
    </message>
    <message>
        <source>Type while it runs</source>
        <translation>Taip semasa berjalan</translation>
    </message>
    <message>
        <source>Allow 5 min (looser)</source>
        <translation>5 min (lebih longgar)</translation>
    </message>
    <message>
        <source>A line for the running program</source>
        <translation>Satu baris untuk program yang sedang berjalan</translation>
    </message>
    <message>
        <source>Type a line and press Enter</source>
        <translation>Taip satu baris dan tekan Enter</translation>
    </message>
    <message>
        <source>Use the text instead</source>
        <translation>Gunakan teks sahaja</translation>
    </message>
    <message>
        <source>Input from a file</source>
        <translation>Input daripada fail</translation>
    </message>
    <message>
        <source>End input</source>
        <translation>Tamatkan input</translation>
    </message>
    <message>
        <source>Input comes from %1</source>
        <translation>Input diambil daripada %1</translation>
    </message>
    <message>
        <source>Raises the time limit for the runs that you type into, in this tab. They are marked as looser.</source>
        <translation>Menaikkan had masa bagi larian yang anda taip inputnya, dalam tab ini. Larian itu ditanda lebih longgar.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Daripada fail…</translation>
    </message>
    <message>
        <source>The input is %1, of which the start is shown.</source>
        <translation>Input bersaiz %1; hanya permulaannya dipaparkan.</translation>
    </message>
    <message>
        <source>A quote in the arguments is not closed.</source>
        <translation>Tanda petik dalam argumen tidak ditutup.</translation>
    </message>
</context>
<context>
    <name>arifos::KeyField</name>
    <message>
        <source>Reset to Supermax</source>
        <translation>Tetapkan semula kepada Supermax</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Dibenarkan</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>tiada apa-apa</translation>
    </message>
    <message>
        <source>none; for example numpy</source>
        <translation>tiada; contohnya numpy</translation>
    </message>
    <message>
        <source>none; host paths, read-only</source>
        <translation>tiada; laluan hos, baca sahaja</translation>
    </message>
    <message>
        <source>none; NAME=value</source>
        <translation>tiada; NAMA=nilai</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>tidak sah</translation>
    </message>
    <message>
        <source>looser</source>
        <translation>lebih longgar</translation>
    </message>
    <message>
        <source>stricter</source>
        <translation>lebih ketat</translation>
    </message>
    <message>
        <source>(if installed)</source>
        <translation>(jika dipasang)</translation>
    </message>
</context>
<context>
    <name>arifos::LiveCheck</name>
    <message>
        <source>could not check this text. %1</source>
        <translation>tidak dapat memeriksa teks ini. %1</translation>
    </message>
</context>
<context>
    <name>arifos::MainWindow</name>
    <message>
        <source>Review</source>
        <translation>Semakan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Sejarah</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fail</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Buka &amp;terkini</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Contoh</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ke&amp;luar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sunting</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Jalankan</translation>
    </message>
    <message>
        <source>&amp;Policy</source>
        <translation>&amp;Polisi</translation>
    </message>
    <message>
        <source>&amp;Undo policy change</source>
        <translation>&amp;Buat asal perubahan polisi</translation>
    </message>
    <message>
        <source>&amp;Redo policy change</source>
        <translation>Buat se&amp;mula perubahan polisi</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Lihat</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>&amp;Pergi ke</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Polisi</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Warna</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Ba&amp;hasa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Perihal</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Bar alat</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept. %1</source>
        <translation>Kerja yang belum disimpan tidak dapat dikekalkan. %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Keluar juga</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Kekunci</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Peti masuk</translation>
    </message>
    <message>
        <source>Inbox (%1)</source>
        <translation>Peti masuk (%1)</translation>
    </message>
</context>
<context>
    <name>arifos::MemoryPlot</name>
    <message>
        <source>Memory over time</source>
        <translation>Graf memori</translation>
    </message>
    <message>
        <source>Memory over time. The top edge is the limit.</source>
        <translation>Memori mengikut masa. Tepi atas ialah hadnya.</translation>
    </message>
</context>
<context>
    <name>arifos::OutputView</name>
    <message>
        <source>Output appears here as the program prints it.</source>
        <translation>Output muncul di sini semasa program mencetaknya.</translation>
    </message>
</context>
<context>
    <name>arifos::Phrase</name>
    <message>
        <source>Stopped, because stdout takes no more output.</source>
        <translation>Dihentikan, kerana stdout tidak menerima output lagi.</translation>
    </message>
    <message>
        <source>Outside the jail: %1</source>
        <translation>Di luar penjara: %1</translation>
    </message>
    <message>
        <source>Under another policy: %1</source>
        <translation>Di bawah polisi lain: %1</translation>
    </message>
    <message>
        <source>A loosened policy is found looser in: %1</source>
        <translation>Polisi yang dilonggarkan didapati lebih longgar pada: %1</translation>
    </message>
    <message>
        <source>No key is looser.</source>
        <translation>Tiada kunci yang lebih longgar.</translation>
    </message>
    <message>
        <source>Looser in: %1</source>
        <translation>Lebih longgar pada: %1</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not &quot;%3&quot;</source>
        <translation>%1 ialah &quot;%2&quot;, bukan &quot;%3&quot;</translation>
    </message>
    <message>
        <source>Held against another policy, these rows differ: %1</source>
        <translation>Jika dibandingkan dengan polisi lain, baris ini berbeza: %1</translation>
    </message>
    <message>
        <source>All %1 rows match.</source>
        <translation>Kesemua %1 baris sepadan.</translation>
    </message>
    <message>
        <source>On this floor, the policy is no looser than Supermax.</source>
        <translation>Pada lantai ini, polisi tidak lebih longgar daripada Supermax.</translation>
    </message>
    <message>
        <source>On this floor, the kernel shows the jail that the policy declares.</source>
        <translation>Pada lantai ini, kernel menunjukkan penjara yang diisytiharkan oleh polisi.</translation>
    </message>
    <message>
        <source>Under a looser policy: %1</source>
        <translation>Di bawah polisi yang lebih longgar: %1</translation>
    </message>
    <message>
        <source>The program runs as uid and gid 65534.</source>
        <translation>Program berjalan sebagai uid dan gid 65534.</translation>
    </message>
    <message>
        <source>Started by root, the program is not root on the host.</source>
        <translation>Jika dimulakan oleh root, program bukan root pada hos.</translation>
    </message>
    <message>
        <source>It has no capabilities, and none to gain.</source>
        <translation>Ia tiada keupayaan, dan tidak boleh memperolehnya.</translation>
    </message>
    <message>
        <source>It cannot make a user namespace, which would grant capabilities.</source>
        <translation>Ia tidak boleh membuat ruang nama pengguna, yang akan memberikan keupayaan.</translation>
    </message>
    <message>
        <source>It cannot connect to a listener on the host.</source>
        <translation>Ia tidak boleh menyambung kepada pendengar pada hos.</translation>
    </message>
    <message>
        <source>Its network is its own: loopback and no routes.</source>
        <translation>Rangkaiannya tersendiri: gelung balik, tanpa laluan.</translation>
    </message>
    <message>
        <source>It cannot read the host&apos;s files.</source>
        <translation>Ia tidak boleh membaca fail hos.</translation>
    </message>
    <message>
        <source>It cannot write to a host folder that it is shown.</source>
        <translation>Ia tidak boleh menulis ke folder hos yang ditunjukkan kepadanya.</translation>
    </message>
    <message>
        <source>Every folder but /tmp is read-only.</source>
        <translation>Setiap folder kecuali /tmp adalah baca sahaja.</translation>
    </message>
    <message>
        <source>It cannot see or signal the host&apos;s processes.</source>
        <translation>Ia tidak boleh melihat atau mengisyaratkan proses hos.</translation>
    </message>
    <message>
        <source>The caller&apos;s environment does not leak in.</source>
        <translation>Persekitaran pemanggil tidak bocor masuk.</translation>
    </message>
    <message>
        <source>The caller&apos;s open descriptors do not leak in.</source>
        <translation>Deskriptor terbuka pemanggil tidak bocor masuk.</translation>
    </message>
    <message>
        <source>The script is on no disk, so it is gone after the run.</source>
        <translation>Skrip tiada pada mana-mana cakera, jadi ia lenyap selepas larian.</translation>
    </message>
    <message>
        <source>It cannot start a thread.</source>
        <translation>Ia tidak boleh memulakan bebenang.</translation>
    </message>
    <message>
        <source>It cannot start a second process.</source>
        <translation>Ia tidak boleh memulakan proses kedua.</translation>
    </message>
    <message>
        <source>It cannot turn into another program.</source>
        <translation>Ia tidak boleh bertukar menjadi program lain.</translation>
    </message>
    <message>
        <source>The host&apos;s third-party packages are out of reach.</source>
        <translation>Pakej pihak ketiga hos tidak dapat dicapai.</translation>
    </message>
    <message>
        <source>A banned name that is computed while running is refused.</source>
        <translation>Nama terlarang yang dibentuk semasa berjalan dihalang.</translation>
    </message>
    <message>
        <source>It is killed after 5 s.</source>
        <translation>Ia dimatikan selepas 5 s.</translation>
    </message>
    <message>
        <source>It cannot hold more than 128 MiB.</source>
        <translation>Ia tidak boleh memegang lebih daripada 128 MiB.</translation>
    </message>
    <message>
        <source>It cannot hide memory in a memory file.</source>
        <translation>Ia tidak boleh menyembunyikan memori dalam fail memori.</translation>
    </message>
    <message>
        <source>It cannot hide memory in a shared mapping.</source>
        <translation>Ia tidak boleh menyembunyikan memori dalam pemetaan kongsi.</translation>
    </message>
    <message>
        <source>It cannot hide memory in a System V segment.</source>
        <translation>Ia tidak boleh menyembunyikan memori dalam segmen System V.</translation>
    </message>
    <message>
        <source>/tmp holds no more than 64 MiB.</source>
        <translation>/tmp memuatkan tidak lebih daripada 64 MiB.</translation>
    </message>
    <message>
        <source>/tmp holds no more than 4096 files.</source>
        <translation>/tmp memuatkan tidak lebih daripada 4096 fail.</translation>
    </message>
    <message>
        <source>It cannot print more than 16 MiB.</source>
        <translation>Ia tidak boleh mencetak lebih daripada 16 MiB.</translation>
    </message>
    <message>
        <source>took lines %1 to %2 as the program, from %3</source>
        <translation>mengambil baris %1 hingga %2 sebagai program, dari %3</translation>
    </message>
    <message>
        <source>a code fence</source>
        <translation>pagar kod</translation>
    </message>
    <message>
        <source>under a &quot;Copy code&quot; label</source>
        <translation>bawah label &quot;Copy code&quot;</translation>
    </message>
    <message>
        <source>between ruler lines</source>
        <translation>antara garis pemisah</translation>
    </message>
    <message>
        <source>the text around it</source>
        <translation>teks di sekelilingnya</translation>
    </message>
    <message>
        <source>under a language label</source>
        <translation>bawah label bahasa</translation>
    </message>
    <message>
        <source>changed CR line ends to LF</source>
        <translation>menukar hujung baris CR kepada LF</translation>
    </message>
    <message>
        <source>replaced the space %1 with a plain one</source>
        <translation>menggantikan ruang %1 dengan ruang biasa</translation>
    </message>
    <message>
        <source>straightened typographic quotes</source>
        <translation>meluruskan tanda petik tipografi</translation>
    </message>
    <message>
        <source>removed the invisible character %1</source>
        <translation>membuang aksara halimunan %1</translation>
    </message>
    <message>
        <source>removed the &gt;&gt;&gt; prompts and the output between them</source>
        <translation>membuang gesaan &gt;&gt;&gt; dan output di antaranya</translation>
    </message>
    <message>
        <source>turned an install command into a comment</source>
        <translation>menukar perintah pemasangan menjadi komen</translation>
    </message>
    <message>
        <source>removed the indentation that all lines shared</source>
        <translation>membuang inden yang dikongsi oleh semua baris</translation>
    </message>
    <message>
        <source>AppArmor keeps bubblewrap from using a user namespace</source>
        <translation>AppArmor menghalang bubblewrap daripada menggunakan ruang nama pengguna</translation>
    </message>
    <message>
        <source>Install apparmor-profiles, copy bwrap-userns-restrict from /usr/share/apparmor/extra-profiles to /etc/apparmor.d, and reload AppArmor.</source>
        <translation>Pasang apparmor-profiles, salin bwrap-userns-restrict dari /usr/share/apparmor/extra-profiles ke /etc/apparmor.d, dan muatkan semula AppArmor.</translation>
    </message>
    <message>
        <source>This user cannot create a user namespace</source>
        <translation>Pengguna ini tidak boleh mencipta ruang nama pengguna</translation>
    </message>
    <message>
        <source>As root, run: sysctl kernel.unprivileged_userns_clone=1</source>
        <translation>Sebagai root, jalankan: sysctl kernel.unprivileged_userns_clone=1</translation>
    </message>
    <message>
        <source>As root, run: sysctl user.max_user_namespaces=15000</source>
        <translation>Sebagai root, jalankan: sysctl user.max_user_namespaces=15000</translation>
    </message>
    <message>
        <source>In a container, allow user namespaces (Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined). A chroot cannot create them. Otherwise raise the sysctl user.max_user_namespaces.</source>
        <translation>Dalam kontena, benarkan ruang nama pengguna (Docker: --security-opt seccomp=unconfined --security-opt apparmor=unconfined). Chroot tidak boleh menciptanya. Jika tidak, naikkan sysctl user.max_user_namespaces.</translation>
    </message>
    <message>
        <source>There are not enough free descriptors</source>
        <translation>Deskriptor bebas tidak mencukupi</translation>
    </message>
    <message>
        <source>Raise the limit (ulimit -n 1024), or run fewer jobs at once.</source>
        <translation>Naikkan hadnya (ulimit -n 1024), atau jalankan lebih sedikit kerja serentak.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old</source>
        <translation>bubblewrap ini terlalu lama</translation>
    </message>
    <message>
        <source>Install bubblewrap 0.8 or newer; Debian 12 and Ubuntu 24.04 have it.</source>
        <translation>Pasang bubblewrap 0.8 atau yang lebih baharu; Debian 12 dan Ubuntu 24.04 menyediakannya.</translation>
    </message>
    <message>
        <source>Parts of /proc are covered, as in a container, so the jail cannot mount its own</source>
        <translation>Sebahagian /proc ditutup, seperti dalam kontena, jadi penjara tidak dapat melekapkan /proc sendiri</translation>
    </message>
    <message>
        <source>Uncover them (Docker: --security-opt systempaths=unconfined; Podman: --security-opt unmask=ALL).</source>
        <translation>Dedahkannya (Docker: --security-opt systempaths=unconfined; Podman: --security-opt unmask=ALL).</translation>
    </message>
    <message>
        <source>The kernel does not let the supervisor watch system calls</source>
        <translation>Kernel tidak membenarkan penyelia memantau panggilan sistem</translation>
    </message>
    <message>
        <source>Use Linux 5.14 or newer with CONFIG_SECCOMP_FILTER, outside any sandbox that already listens to seccomp.</source>
        <translation>Gunakan Linux 5.14 atau yang lebih baharu dengan CONFIG_SECCOMP_FILTER, di luar mana-mana kotak pasir yang sudah mendengar seccomp.</translation>
    </message>
    <message>
        <source>The supervisor has no right to read the jail&apos;s state back</source>
        <translation>Penyelia tiada hak untuk membaca balik keadaan penjara</translation>
    </message>
    <message>
        <source>Root needs CAP_SYS_PTRACE (Docker: --cap-add SYS_PTRACE). The sysctl kernel.yama.ptrace_scope must be below 3, and /proc must be this process&apos;s own.</source>
        <translation>Root memerlukan CAP_SYS_PTRACE (Docker: --cap-add SYS_PTRACE). Sysctl kernel.yama.ptrace_scope mesti kurang daripada 3, dan /proc mesti milik proses ini.</translation>
    </message>
    <message>
        <source>Root cannot become uid 65534 here</source>
        <translation>Root tidak boleh menjadi uid 65534 di sini</translation>
    </message>
    <message>
        <source>Run as an ordinary user, or give the container that uid with CAP_SETUID, CAP_SETGID and CAP_CHOWN.</source>
        <translation>Jalankan sebagai pengguna biasa, atau berikan uid itu kepada kontena berserta CAP_SETUID, CAP_SETGID dan CAP_CHOWN.</translation>
    </message>
    <message>
        <source>A hard limit of the caller is below what the policy asks for</source>
        <translation>Satu had keras pemanggil lebih rendah daripada yang diminta oleh polisi</translation>
    </message>
    <message>
        <source>The interpreter does not start in the jail</source>
        <translation>Pentafsir tidak dapat bermula dalam penjara</translation>
    </message>
    <message>
        <source>Check &quot;interpreters&quot; and &quot;env&quot; in the policy, or give it more memory.</source>
        <translation>Periksa &quot;interpreters&quot; dan &quot;env&quot; dalam polisi, atau berikan lebih banyak memori.</translation>
    </message>
    <message>
        <source>The jail could not be built</source>
        <translation>Penjara tidak dapat dibina</translation>
    </message>
    <message>
        <source>bubblewrap (bwrap) is not installed, or not on PATH.</source>
        <translation>bubblewrap (bwrap) tidak dipasang, atau tiada dalam PATH.</translation>
    </message>
    <message>
        <source>Install it: apt install bubblewrap</source>
        <translation>Pasangkannya: apt install bubblewrap</translation>
    </message>
    <message>
        <source>There is no %1 interpreter at %2.</source>
        <translation>Tiada pentafsir %1 di %2.</translation>
    </message>
    <message>
        <source>Install it (apt install %1), or name another under &quot;interpreters&quot; in the policy.</source>
        <translation>Pasangkannya (apt install %1), atau namakan yang lain di bawah &quot;interpreters&quot; dalam polisi.</translation>
    </message>
    <message>
        <source>%1: declared &quot;%2&quot;, observed &quot;%3&quot;</source>
        <translation>%1: diisytihar &quot;%2&quot;, dicerap &quot;%3&quot;</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>dan %1 lagi</translation>
    </message>
    <message>
        <source>The jail is not what the policy declares (%1).</source>
        <translation>Penjara tidak seperti yang diisytiharkan oleh polisi (%1).</translation>
    </message>
    <message>
        <source>Check that bwrap on PATH is the real bubblewrap.</source>
        <translation>Pastikan bwrap dalam PATH ialah bubblewrap yang sebenar.</translation>
    </message>
    <message>
        <source>showing %1 would undo the jail. /, /tmp, a whole home folder, anything in /proc, /sys, /dev or /run, and links to those are refused. Name a narrower folder.</source>
        <translation>menunjukkan %1 akan meruntuhkan penjara. /, /tmp, seluruh folder rumah, apa-apa dalam /proc, /sys, /dev atau /run, dan pautan kepadanya tidak diterima. Namakan folder yang lebih khusus.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 tidak wujud.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder.</source>
        <translation>%1 bukan fail dan bukan folder.</translation>
    </message>
    <message>
        <source>%1: %2 cannot be shown. Started by root, the jail is built by uid 65534, which may not enter %3. Move it, or run as an ordinary user.</source>
        <translation>%1: %2 tidak dapat ditunjukkan. Jika dimulakan oleh root, penjara dibina oleh uid 65534, yang tidak boleh memasuki %3. Alihkannya, atau jalankan sebagai pengguna biasa.</translation>
    </message>
    <message>
        <source>%1, writable</source>
        <translation>%1, boleh tulis</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, baca sahaja</translation>
    </message>
    <message>
        <source>host&apos;s</source>
        <translation>milik hos</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>peranti %1</translation>
    </message>
    <message>
        <source>not mounted</source>
        <translation>tidak dilekapkan</translation>
    </message>
    <message>
        <source>another device</source>
        <translation>peranti lain</translation>
    </message>
    <message>
        <source>%1 (writable)</source>
        <translation>%1 (boleh tulis)</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (baca sahaja)</translation>
    </message>
    <message>
        <source>memory: %1 is too little for %2 to start. It needs at least %3.</source>
        <translation>memory: %1 terlalu sedikit untuk %2 bermula. Ia memerlukan sekurang-kurangnya %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>tiada</translation>
    </message>
    <message>
        <source>jail uid</source>
        <translation>uid penjara</translation>
    </message>
    <message>
        <source>jail gid</source>
        <translation>gid penjara</translation>
    </message>
    <message>
        <source>host uid</source>
        <translation>uid hos</translation>
    </message>
    <message>
        <source>host gid</source>
        <translation>gid hos</translation>
    </message>
    <message>
        <source>host groups</source>
        <translation>kumpulan hos</translation>
    </message>
    <message>
        <source>capabilities</source>
        <translation>keupayaan</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>penapis</translation>
    </message>
    <message>
        <source>mode %1</source>
        <translation>mod %1</translation>
    </message>
    <message>
        <source>nested user namespace</source>
        <translation>ruang nama bersarang</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>dihalang</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>dibenarkan</translation>
    </message>
    <message>
        <source>%1 namespace</source>
        <translation>ruang nama %1</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>tersendiri</translation>
    </message>
    <message>
        <source>the host&apos;s</source>
        <translation>milik hos</translation>
    </message>
    <message>
        <source>network interfaces</source>
        <translation>antara muka rangkaian</translation>
    </message>
    <message>
        <source>network routes</source>
        <translation>laluan rangkaian</translation>
    </message>
    <message>
        <source>host name</source>
        <translation>nama hos</translation>
    </message>
    <message>
        <source>pid in the jail</source>
        <translation>pid dalam penjara</translation>
    </message>
    <message>
        <source>session leader</source>
        <translation>ketua sesi</translation>
    </message>
    <message>
        <source>on the supervisor&apos;s death</source>
        <translation>apabila penyelia mati</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>tiada apa-apa</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>had masa</translation>
    </message>
    <message>
        <source>resident memory</source>
        <translation>memori residen</translation>
    </message>
    <message>
        <source>/tmp size</source>
        <translation>saiz /tmp</translation>
    </message>
    <message>
        <source>mount %1</source>
        <translation>lekapan %1</translation>
    </message>
    <message>
        <source>other mounts</source>
        <translation>lekapan lain</translation>
    </message>
    <message>
        <source>guest channel</source>
        <translation>saluran tetamu</translation>
    </message>
    <message>
        <source>program</source>
        <translation>program</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>tetamu</translation>
    </message>
    <message>
        <source>another program</source>
        <translation>program lain</translation>
    </message>
    <message>
        <source>as in the command</source>
        <translation>seperti dalam perintah</translation>
    </message>
    <message>
        <source>other arguments</source>
        <translation>argumen lain</translation>
    </message>
    <message>
        <source>working folder</source>
        <translation>folder kerja</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>persekitaran</translation>
    </message>
    <message>
        <source>open descriptors</source>
        <translation>deskriptor terbuka</translation>
    </message>
    <message>
        <source>launcher</source>
        <translation>pelancar</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>tidak dapat dibaca</translation>
    </message>
    <message>
        <source>Supermax (edited)</source>
        <translation>Supermax (disunting)</translation>
    </message>
    <message>
        <source>tried more of this kind</source>
        <translation>mencuba lebih banyak perkara sejenis ini</translation>
    </message>
    <message>
        <source>tried to write to %1</source>
        <translation>cuba menulis ke %1</translation>
    </message>
    <message>
        <source>tried to make the folder %1</source>
        <translation>cuba membuat folder %1</translation>
    </message>
    <message>
        <source>tried to create %1</source>
        <translation>cuba mencipta %1</translation>
    </message>
    <message>
        <source>tried to remove %1</source>
        <translation>cuba membuang %1</translation>
    </message>
    <message>
        <source>tried to rename a file to or from %1</source>
        <translation>cuba menamakan semula fail kepada atau daripada %1</translation>
    </message>
    <message>
        <source>tried to change %1</source>
        <translation>cuba mengubah %1</translation>
    </message>
    <message>
        <source>tried to open a network socket</source>
        <translation>cuba membuka soket rangkaian</translation>
    </message>
    <message>
        <source>tried to connect, listen or send on a socket</source>
        <translation>cuba menyambung, mendengar atau menghantar pada soket</translation>
    </message>
    <message>
        <source>tried to start a process</source>
        <translation>cuba memulakan proses</translation>
    </message>
    <message>
        <source>tried to run another program</source>
        <translation>cuba menjalankan program lain</translation>
    </message>
    <message>
        <source>tried to make a file in memory, outside the memory limit</source>
        <translation>cuba membuat fail dalam memori, di luar had memori</translation>
    </message>
    <message>
        <source>tried to use shared memory or queues, outside the memory limit</source>
        <translation>cuba menggunakan memori kongsi atau baris gilir, di luar had memori</translation>
    </message>
    <message>
        <source>tried to map shared memory, outside the memory limit</source>
        <translation>cuba memetakan memori kongsi, di luar had memori</translation>
    </message>
    <message>
        <source>tried to pin pages in memory</source>
        <translation>cuba menyemat halaman dalam memori</translation>
    </message>
    <message>
        <source>tried to change its namespaces</source>
        <translation>cuba mengubah ruang namanya</translation>
    </message>
    <message>
        <source>tried to change the mounts</source>
        <translation>cuba mengubah lekapan</translation>
    </message>
    <message>
        <source>tried to change its identity or privileges</source>
        <translation>cuba mengubah identiti atau keistimewaannya</translation>
    </message>
    <message>
        <source>tried to reach into another process</source>
        <translation>cuba mencapai proses lain</translation>
    </message>
    <message>
        <source>tried to start a thread</source>
        <translation>cuba memulakan bebenang</translation>
    </message>
    <message>
        <source>tried to open a local socket</source>
        <translation>cuba membuka soket setempat</translation>
    </message>
    <message>
        <source>tried to map memory of a kind that the memory limit does not count</source>
        <translation>cuba memetakan jenis memori yang tidak dikira oleh had memori</translation>
    </message>
    <message>
        <source>tried to enlarge a pipe, outside the memory limit</source>
        <translation>cuba membesarkan paip, di luar had memori</translation>
    </message>
    <message>
        <source>tried a system call that is not allowed</source>
        <translation>mencuba panggilan sistem yang tidak dibenarkan</translation>
    </message>
    <message>
        <source>An empty program did not pass.</source>
        <translation>Program kosong tidak lulus.</translation>
    </message>
    <message>
        <source>The program is larger than %1.</source>
        <translation>Program melebihi %1.</translation>
    </message>
    <message>
        <source>%1 is banned by %2</source>
        <translation>%1 dilarang oleh %2</translation>
    </message>
    <message>
        <source>%1 is not in the standard library</source>
        <translation>%1 tiada dalam pustaka piawai</translation>
    </message>
    <message>
        <source>%1 starts a thread, which the kernel will deny</source>
        <translation>%1 memulakan bebenang, yang akan dihalang oleh kernel</translation>
    </message>
    <message>
        <source>%1 starts a process, which the kernel will deny</source>
        <translation>%1 memulakan proses, yang akan dihalang oleh kernel</translation>
    </message>
    <message>
        <source>the text is too deeply nested or too large for the %1 parser</source>
        <translation>teks ini bersarang terlalu dalam atau terlalu besar untuk penghurai %1</translation>
    </message>
    <message>
        <source>could not check this text for bans; the guard and the kernel still apply</source>
        <translation>tidak dapat memeriksa larangan dalam teks ini; pengawal dan kernel masih berkuat kuasa</translation>
    </message>
    <message>
        <source>bidirectional character %1: this line may not read as it runs</source>
        <translation>aksara dwiarah %1: baris ini mungkin tidak berjalan seperti yang kelihatan</translation>
    </message>
    <message>
        <source>invisible character %1</source>
        <translation>aksara halimunan %1</translation>
    </message>
    <message>
        <source>the answer says to run &quot;%1&quot;, but nothing can be installed in the jail</source>
        <translation>jawapan menyuruh menjalankan &quot;%1&quot;, tetapi tiada apa-apa boleh dipasang dalam penjara</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>pengawal</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>kernel</translation>
    </message>
    <message>
        <source>tried to use %1, which is banned</source>
        <translation>cuba menggunakan %1, yang dilarang</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (baris %2)</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, dan %2 lagi</translation>
    </message>
    <message>
        <source>Did not run: parsing the text needs more than the %1 memory limit.</source>
        <translation>Tidak dijalankan: menghurai teks ini memerlukan lebih daripada had memori %1.</translation>
    </message>
    <message>
        <source>%1; hold less at once, or raise the limit.</source>
        <translation>%1; kurangkan data yang dipegang serentak, atau naikkan had.</translation>
    </message>
    <message>
        <source>Needed more than the %1 memory limit</source>
        <translation>Memerlukan lebih daripada had memori %1</translation>
    </message>
    <message>
        <source>Did not run, because it does not parse: %1.</source>
        <translation>Tidak dijalankan, kerana tidak dapat dihurai: %1.</translation>
    </message>
    <message>
        <source>Did not run: %1.</source>
        <translation>Tidak dijalankan: %1.</translation>
    </message>
    <message>
        <source>Died of signal SIGSEGV while holding %1 of the %2 memory limit; recurse less, or raise the limit.</source>
        <translation>Mati akibat isyarat SIGSEGV semasa memegang %1 daripada had memori %2; kurangkan rekursi, atau naikkan had.</translation>
    </message>
    <message>
        <source>Did not run: the parser died of signal %1.</source>
        <translation>Tidak dijalankan: penghurai mati akibat isyarat %1.</translation>
    </message>
    <message>
        <source>Died of signal SIGSYS, which the kernel sends for a system call of another architecture.</source>
        <translation>Mati akibat isyarat SIGSYS, yang dihantar oleh kernel bagi panggilan sistem seni bina lain.</translation>
    </message>
    <message>
        <source>Died of signal %1, which no limit sent.</source>
        <translation>Mati akibat isyarat %1, yang tidak dihantar oleh mana-mana had.</translation>
    </message>
    <message>
        <source>%1; write less, or raise the limit.</source>
        <translation>%1; kurangkan penulisan, atau naikkan had.</translation>
    </message>
    <message>
        <source>Needed more than the %1 of /tmp</source>
        <translation>Memerlukan lebih daripada %1 dalam /tmp</translation>
    </message>
    <message>
        <source>Exited with status %1.</source>
        <translation>Keluar dengan status %1.</translation>
    </message>
    <message>
        <source>Ended by %1; it asked for more input than it was given.</source>
        <translation>Ditamatkan oleh %1; ia meminta lebih banyak input daripada yang diberikan.</translation>
    </message>
    <message>
        <source>Ended by %1.</source>
        <translation>Ditamatkan oleh %1.</translation>
    </message>
    <message>
        <source>The check found nothing.</source>
        <translation>Pemeriksaan tidak menemui apa-apa.</translation>
    </message>
    <message>
        <source>The check found only warnings.</source>
        <translation>Pemeriksaan hanya menemui amaran.</translation>
    </message>
    <message>
        <source>Ran to completion in %1, but %2.</source>
        <translation>Berjalan hingga selesai dalam %1, tetapi %2.</translation>
    </message>
    <message>
        <source>Ran to completion in %1 and printed nothing.</source>
        <translation>Berjalan hingga selesai dalam %1 dan tidak mencetak apa-apa.</translation>
    </message>
    <message>
        <source>Ran to completion in %1.</source>
        <translation>Berjalan hingga selesai dalam %1.</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>Dihentikan selepas %1.</translation>
    </message>
    <message>
        <source>Stopped before it started.</source>
        <translation>Dihentikan sebelum bermula.</translation>
    </message>
    <message>
        <source>Killed at the %1 time limit; look for an endless loop or a wait for input, or raise the limit.</source>
        <translation>Dimatikan pada had masa %1; cari gelung tanpa henti atau penantian input, atau naikkan had.</translation>
    </message>
    <message>
        <source>Did not run: the %1 time limit ended during the check.</source>
        <translation>Tidak dijalankan: had masa %1 tamat semasa pemeriksaan.</translation>
    </message>
    <message>
        <source>Printed more than the %1 output limit; print less, or raise the limit.</source>
        <translation>Mencetak melebihi had output %1; kurangkan cetakan, atau naikkan had.</translation>
    </message>
    <message>
        <source>Made more than %1 files and folders in /tmp; make fewer.</source>
        <translation>Membuat lebih daripada %1 fail dan folder dalam /tmp; kurangkan bilangannya.</translation>
    </message>
    <message>
        <source>Did not run: the jail was killed from outside.</source>
        <translation>Tidak dijalankan: penjara dimatikan dari luar.</translation>
    </message>
    <message>
        <source>The jail was killed from outside, and the program with it.</source>
        <translation>Penjara dimatikan dari luar, dan program turut mati.</translation>
    </message>
    <message>
        <source>Did not run: the interpreter ended during the check.</source>
        <translation>Tidak dijalankan: pentafsir tamat semasa pemeriksaan.</translation>
    </message>
    <message>
        <source>Denied: it %1.</source>
        <translation>Dihalang: ia %1.</translation>
    </message>
    <message>
        <source>map %1</source>
        <translation>peta %1</translation>
    </message>
    <message>
        <source>the line is longer than %1.</source>
        <translation>baris ini lebih panjang daripada %1.</translation>
    </message>
    <message>
        <source>A third-party import is blocked before anything runs.</source>
        <translation>Import pihak ketiga disekat sebelum apa-apa berjalan.</translation>
    </message>
    <message>
        <source>A banned name is blocked before anything runs.</source>
        <translation>Nama yang dilarang disekat sebelum apa-apa berjalan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a string.</source>
        <translation>&quot;%1&quot; mesti rentetan.</translation>
    </message>
    <message>
        <source>&quot;%1_base64&quot; is not the base64 of &quot;%1&quot;.</source>
        <translation>&quot;%1_base64&quot; bukan base64 bagi &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>not JSON: %1 at column %2. Each case is one object on one line.</source>
        <translation>bukan JSON: %1 pada lajur %2. Setiap kes ialah satu objek pada satu baris.</translation>
    </message>
    <message>
        <source>expected an object with the program as a string in &quot;code&quot;.</source>
        <translation>sepatutnya objek dengan program sebagai rentetan dalam &quot;code&quot;.</translation>
    </message>
    <message>
        <source>&quot;code&quot; is larger than %1.</source>
        <translation>&quot;code&quot; melebihi %1.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>baris %1: %2</translation>
    </message>
    <message>
        <source>line %1: the cases of one program share one language.</source>
        <translation>baris %1: kes bagi satu program mesti dalam bahasa yang sama.</translation>
    </message>
    <message>
        <source>there are no cases in it.</source>
        <translation>tiada kes di dalamnya.</translation>
    </message>
    <message>
        <source>&quot;compare&quot; must be &quot;lines&quot;, &quot;exact&quot;, &quot;tokens&quot;, or a tolerance such as 0.001.</source>
        <translation>&quot;compare&quot; mesti &quot;lines&quot;, &quot;exact&quot;, &quot;tokens&quot;, atau toleransi seperti 0.001.</translation>
    </message>
    <message>
        <source>The record is damaged, or from a newer release.</source>
        <translation>Rekod itu rosak, atau daripada keluaran yang lebih baharu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, or an object with &quot;base64&quot;.</source>
        <translation>&quot;%1&quot; mesti teks, atau objek dengan &quot;base64&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; diberi dua kali.</translation>
    </message>
    <message>
        <source>&quot;program_base64&quot; is not the file that &quot;code&quot; came from.</source>
        <translation>&quot;program_base64&quot; bukan fail asal bagi &quot;code&quot;.</translation>
    </message>
    <message>
        <source>the line is longer than %1, and shows no end. Nothing more was read.</source>
        <translation>baris ini melebihi %1, dan tidak menunjukkan penghujung. Tiada lagi yang dibaca.</translation>
    </message>
    <message>
        <source>no program found. %1</source>
        <translation>tiada program ditemui. %1</translation>
    </message>
    <message>
        <source>there is no block &quot;%1&quot;.</source>
        <translation>tiada blok &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>it holds %1 programs.</source>
        <translation>isinya %1 program.</translation>
    </message>
    <message>
        <source>Choose one with --block N, or join them with --block all.</source>
        <translation>Pilih satu dengan --block N, atau cantumkan dengan --block all.</translation>
    </message>
    <message>
        <source>a ZIP archive or an office document</source>
        <translation>arkib ZIP atau dokumen pejabat</translation>
    </message>
    <message>
        <source>a PDF</source>
        <translation>fail PDF</translation>
    </message>
    <message>
        <source>a rich-text document</source>
        <translation>dokumen teks kaya</translation>
    </message>
    <message>
        <source>a compiled program</source>
        <translation>program terkompil</translation>
    </message>
    <message>
        <source>a gzip archive</source>
        <translation>arkib gzip</translation>
    </message>
    <message>
        <source>line %1 has the byte 0x%2, which is not UTF-8. The file may be in an older encoding such as Windows-1252: save it as UTF-8.</source>
        <translation>baris %1 mengandungi bait 0x%2, yang bukan UTF-8. Fail ini mungkin dalam pengekodan lama seperti Windows-1252: simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>the coding line names &quot;%1&quot;, which is not a known encoding.</source>
        <translation>baris coding menamakan &quot;%1&quot;, yang bukan pengekodan yang dikenali.</translation>
    </message>
    <message>
        <source>the file looks like %1, but holds bytes that are not. Save it as UTF-8.</source>
        <translation>fail ini kelihatan seperti %1, tetapi ada bait yang tidak sah. Simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>this is %1, not text. Save the program as plain text.</source>
        <translation>ini ialah %1, bukan teks. Simpan program sebagai teks biasa.</translation>
    </message>
    <message>
        <source>the file looks like %1, but ends in the middle of a character.</source>
        <translation>fail ini kelihatan seperti %1, tetapi berakhir di tengah-tengah aksara.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Tidak dapat membaca %1: %2.</translation>
    </message>
    <message>
        <source>The file name is empty.</source>
        <translation>Nama fail kosong.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>ia sebuah folder</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>saiznya melebihi %1</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ia bukan fail biasa</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Tidak dapat menulis %1: %2.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2.</source>
        <translation>Tidak dapat membuat folder %1: %2.</translation>
    </message>
    <message>
        <source>%1 more pieces of code</source>
        <translation>%1 cebisan kod lagi</translation>
    </message>
    <message>
        <source>another block</source>
        <translation>blok lain</translation>
    </message>
    <message>
        <source>It holds only a fragment, at %1.</source>
        <translation>Isinya hanya satu cebisan, pada %1.</translation>
    </message>
    <message>
        <source>It holds only prose, output or other languages.</source>
        <translation>Isinya hanya prosa, output atau bahasa lain.</translation>
    </message>
    <message>
        <source>code in %1</source>
        <translation>kod dalam %1</translation>
    </message>
    <message>
        <source>The blocks are in different languages, and cannot be joined.</source>
        <translation>Blok-blok ini dalam bahasa yang berbeza, dan tidak boleh dicantumkan.</translation>
    </message>
    <message>
        <source>%1, lines %2 to %3: %4</source>
        <translation>%1, baris %2 hingga %3: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a comment, not code: this may be only a part of a program</source>
        <translation>&quot;%1&quot; ialah komen, bukan kod: ini mungkin hanya sebahagian daripada program</translation>
    </message>
    <message>
        <source>code without a &gt;&gt;&gt; prompt</source>
        <translation>kod tanpa gesaan &gt;&gt;&gt;</translation>
    </message>
    <message>
        <source>shell commands</source>
        <translation>arahan shell</translation>
    </message>
    <message>
        <source>a draft in the model&apos;s reasoning</source>
        <translation>draf dalam penaakulan model</translation>
    </message>
    <message>
        <source>code among the prose</source>
        <translation>kod di celah prosa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is passed over. Did you mean &quot;%2&quot;?</source>
        <translation>&quot;%1&quot; diabaikan. Adakah maksud anda &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is passed over: &quot;expected_value&quot; goes with &quot;call&quot;, and &quot;expected_stdout&quot; without it.</source>
        <translation>&quot;%1&quot; diabaikan: &quot;expected_value&quot; digunakan bersama &quot;call&quot;, dan &quot;expected_stdout&quot; tanpanya.</translation>
    </message>
    <message>
        <source>lines %1 to %2: %3</source>
        <translation>baris %1 hingga %2: %3</translation>
    </message>
    <message>
        <source>The lines of the input end in CR LF, and the program gets the CR (␍) too.</source>
        <translation>Baris input berakhir dengan CR LF, dan program turut menerima CR (␍) itu.</translation>
    </message>
    <message>
        <source>%1 opens a socket, which the kernel will deny</source>
        <translation>%1 membuka soket, yang akan dihalang oleh kernel</translation>
    </message>
    <message>
        <source>%1 needs shared memory, which the kernel will deny</source>
        <translation>%1 memerlukan memori kongsi, yang akan dihalang oleh kernel</translation>
    </message>
    <message>
        <source>this writes to %1, which the kernel will deny; write in /tmp</source>
        <translation>ini menulis ke %1, yang akan dihalang oleh kernel; tulis di dalam /tmp</translation>
    </message>
    <message>
        <source>this writes beside %1, which the kernel will deny; write in /tmp</source>
        <translation>ini menulis di sebelah %1, yang akan dihalang oleh kernel; tulis di dalam /tmp</translation>
    </message>
    <message>
        <source>Died of signal SIGSEGV; recursion too deep for the %1 stack is the usual cause, so recurse less, or raise the policy&apos;s stack.</source>
        <translation>Mati akibat isyarat SIGSEGV; punca lazimnya ialah rekursi yang terlalu dalam untuk tindanan %1, jadi kurangkan rekursi, atau naikkan stack dalam polisi.</translation>
    </message>
    <message>
        <source>Not checked for bans: that needs more than the %1 memory limit.</source>
        <translation>Larangan tidak disemak: itu memerlukan lebih daripada had memori %1.</translation>
    </message>
    <message>
        <source>Not checked for bans: the text is too deeply nested, or its syntax too new.</source>
        <translation>Larangan tidak disemak: teks ini bersarang terlalu dalam, atau sintaksnya terlalu baharu.</translation>
    </message>
    <message>
        <source>a test failed (%1)</source>
        <translation>satu ujian gagal (%1)</translation>
    </message>
    <message>
        <source>Exited with status 0 before the case&apos;s lines had run to their end.</source>
        <translation>Keluar dengan status 0 sebelum baris kes berjalan hingga tamat.</translation>
    </message>
    <message>
        <source>Killed at the %1 time limit, but the sandbox itself was suspended for %2, and a program waits for it; run it again.</source>
        <translation>Dimatikan pada had masa %1, tetapi kotak pasir itu sendiri digantung selama %2, dan program menunggunya; jalankan sekali lagi.</translation>
    </message>
    <message>
        <source>With the folder not a mount: %1</source>
        <translation>Apabila folder itu bukan lekapan: %1</translation>
    </message>
    <message>
        <source>It is ended when the host changes its mounts.</source>
        <translation>Ia ditamatkan apabila hos mengubah lekapannya.</translation>
    </message>
    <message>
        <source>Its memory cannot reach the host in a core dump.</source>
        <translation>Memorinya tidak dapat sampai ke hos melalui longgokan teras.</translation>
    </message>
    <message>
        <source>A process above this one already listens to seccomp, and only one can</source>
        <translation>Satu proses di atas proses ini sudah mendengar seccomp, dan hanya satu yang boleh</translation>
    </message>
    <message>
        <source>On WSL2, set networkingMode=nat in .wslconfig, then run: wsl --shutdown. Elsewhere, start outside the sandbox or container that listens.</source>
        <translation>Pada WSL2, tetapkan networkingMode=nat dalam .wslconfig, kemudian jalankan: wsl --shutdown. Di tempat lain, mulakan di luar kotak pasir atau kontena yang mendengar itu.</translation>
    </message>
    <message>
        <source>This bubblewrap is setuid, and then refuses options that the jail needs</source>
        <translation>bubblewrap ini setuid, lalu menolak pilihan yang diperlukan oleh penjara</translation>
    </message>
    <message>
        <source>As root, run: chmod u-s &quot;$(command -v bwrap)&quot;. Ordinary users then need user namespaces.</source>
        <translation>Sebagai root, jalankan: chmod u-s &quot;$(command -v bwrap)&quot;. Selepas itu pengguna biasa memerlukan ruang nama pengguna.</translation>
    </message>
    <message>
        <source>/proc/sys is read-only here, so the jail cannot be set up</source>
        <translation>/proc/sys di sini baca sahaja, jadi penjara tidak dapat disediakan</translation>
    </message>
    <message>
        <source>Leave it writable (Docker: --security-opt systempaths=unconfined; Podman: --security-opt unmask=ALL; a systemd unit: ProtectKernelTunables=no).</source>
        <translation>Biarkannya boleh ditulis (Docker: --security-opt systempaths=unconfined; Podman: --security-opt unmask=ALL; unit systemd: ProtectKernelTunables=no).</translation>
    </message>
    <message>
        <source>Raise it (ulimit -H -a shows them), or lower the policy&apos;s limit. That on core files has to be above 0.</source>
        <translation>Naikkannya (ulimit -H -a menunjukkannya), atau turunkan had polisi. Had fail teras mesti melebihi 0.</translation>
    </message>
    <message>
        <source>memory in a core dump</source>
        <translation>memori dalam longgokan teras</translation>
    </message>
    <message>
        <source>mounts since the read-back</source>
        <translation>lekapan sejak bacaan balik</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>tidak berubah</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>berubah</translation>
    </message>
    <message>
        <source>Ended, because the host changed the mounts below a folder that the jail shows; run it again.</source>
        <translation>Ditamatkan, kerana hos mengubah lekapan di bawah folder yang ditunjukkan oleh penjara; jalankan sekali lagi.</translation>
    </message>
    <message>
        <source>Not accepted. --anyway accepts it all the same, and records that you overrode this.</source>
        <translation>Tidak diterima. --anyway menerimanya juga, dan merekodkan bahawa anda mengetepikan bukti.</translation>
    </message>
    <message>
        <source>it is not clear which file to start. Choose one with --entry: %1.</source>
        <translation>tidak jelas fail mana yang perlu dimulakan. Pilih satu dengan --entry: %1.</translation>
    </message>
    <message>
        <source>--entry is for a program of several files.</source>
        <translation>--entry adalah untuk program yang mempunyai beberapa fail.</translation>
    </message>
    <message>
        <source>not recorded in the history. %1</source>
        <translation>tidak direkodkan dalam sejarah. %1</translation>
    </message>
    <message>
        <source>it holds more than %1 files and folders</source>
        <translation>ia mengandungi lebih daripada %1 fail dan folder</translation>
    </message>
    <message>
        <source>it is a link, and none is followed</source>
        <translation>ia pautan, dan tiada pautan diikuti</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both a file and a folder.</source>
        <translation>&quot;%1&quot; ialah fail dan juga folder.</translation>
    </message>
    <message>
        <source>%1 holds no files.</source>
        <translation>%1 tidak mengandungi fail.</translation>
    </message>
    <message>
        <source>%1 is too large: it has %2, and there is room for %3.</source>
        <translation>%1 terlalu besar: saiznya %2, dan ruang yang ada ialah %3.</translation>
    </message>
    <message>
        <source>%1 is your signing key, which no jail may see.</source>
        <translation>%1 ialah kunci tandatangan anda, yang tidak boleh dilihat oleh mana-mana penjara.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, from each path to its content.</source>
        <translation>&quot;%1&quot; mestilah objek, daripada setiap laluan kepada kandungannya.</translation>
    </message>
    <message>
        <source>this one: %1; the other: %2</source>
        <translation>yang ini: %1; yang lain: %2</translation>
    </message>
    <message>
        <source>once %1, and then %2</source>
        <translation>sekali %1, kemudian %2</translation>
    </message>
    <message>
        <source>denied: %1</source>
        <translation>dihalang: %1</translation>
    </message>
    <message>
        <source>on purpose: %1</source>
        <translation>disengajakan: %1</translation>
    </message>
    <message>
        <source>Nothing found in %1 calls.</source>
        <translation>Tiada apa-apa ditemui dalam %1 panggilan.</translation>
    </message>
    <message>
        <source>%1 found in %2 calls.</source>
        <translation>%1 ditemui dalam %2 panggilan.</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Dibandingkan dengan %1.</translation>
    </message>
    <message>
        <source>No fitting arguments for: %1.</source>
        <translation>Tiada argumen yang sesuai untuk: %1.</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>Dihentikan awal.</translation>
    </message>
    <message>
        <source>The program does not get as far as a call. %1</source>
        <translation>Program tidak sampai ke mana-mana panggilan. %1</translation>
    </message>
    <message>
        <source>The other program does not get as far as a call. %1</source>
        <translation>Program yang satu lagi tidak sampai ke mana-mana panggilan. %1</translation>
    </message>
    <message>
        <source>No arguments were found that its functions take. Add a case with a call.</source>
        <translation>Tiada argumen ditemui yang diterima oleh fungsinya. Tambah kes yang mempunyai panggilan.</translation>
    </message>
    <message>
        <source>The two programs are in different languages.</source>
        <translation>Kedua-dua program menggunakan bahasa yang berbeza.</translation>
    </message>
    <message>
        <source>There is nothing to call: no function takes an argument, and the program reads no input.</source>
        <translation>Tiada apa-apa untuk dipanggil: tiada fungsi menerima argumen, dan program tidak membaca input.</translation>
    </message>
    <message>
        <source>The two programs have no function in common.</source>
        <translation>Kedua-dua program tidak mempunyai fungsi yang sama.</translation>
    </message>
    <message>
        <source>ARIFOS_TELEMETRY: cannot write to %1: %2.</source>
        <translation>ARIFOS_TELEMETRY: tidak dapat menulis ke %1: %2.</translation>
    </message>
    <message>
        <source>These are not the bytes that were decided on.</source>
        <translation>Ini bukan bait yang telah dibuat ketetapan.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 tiada.</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>%1 telah ditambah.</translation>
    </message>
    <message>
        <source>%1 was changed.</source>
        <translation>%1 telah diubah.</translation>
    </message>
    <message>
        <source>There is no decision on these exact bytes.</source>
        <translation>Tiada ketetapan bagi bait yang tepat ini.</translation>
    </message>
    <message>
        <source>The last decision in the history is a copy of an earlier one.</source>
        <translation>Ketetapan terakhir dalam sejarah ialah salinan ketetapan yang lebih awal.</translation>
    </message>
    <message>
        <source>It holds %1, which is never part of what is reviewed.</source>
        <translation>Ia mengandungi %1, yang tidak pernah termasuk dalam semakan.</translation>
    </message>
    <message>
        <source>The receipt is not that of a decision.</source>
        <translation>Resit ini bukan resit ketetapan.</translation>
    </message>
    <message>
        <source>The decision is unsigned.</source>
        <translation>Ketetapan ini tidak ditandatangani.</translation>
    </message>
    <message>
        <source>The decision&apos;s receipt belongs to another record.</source>
        <translation>Resit ketetapan ini milik rekod lain.</translation>
    </message>
    <message>
        <source>libsodium cannot start.</source>
        <translation>libsodium tidak dapat dimulakan.</translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 public key in PEM form.</source>
        <translation>%1 bukan kunci awam Ed25519 dalam bentuk PEM.</translation>
    </message>
    <message>
        <source>The signing key %1 has to be yours, and closed to all others (chmod 600).</source>
        <translation>Kunci tandatangan %1 mestilah milik anda, dan tertutup kepada orang lain (chmod 600).</translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 private key in PEM form. Move it away to get a new one.</source>
        <translation>%1 bukan kunci peribadi Ed25519 dalam bentuk PEM. Alihkannya untuk mendapat kunci baharu.</translation>
    </message>
    <message>
        <source>The signature holds, but this is no statement that this release knows.</source>
        <translation>Tandatangan sah, tetapi penyata ini tidak dikenali oleh keluaran ini.</translation>
    </message>
    <message>
        <source>The receipt is malformed: it is no signed DSSE envelope with an in-toto payload.</source>
        <translation>Resit ini cacat: ia bukan sampul DSSE bertandatangan dengan muatan in-toto.</translation>
    </message>
    <message>
        <source>There is no trusted key: you have no usable key of your own, and named none.</source>
        <translation>Tiada kunci yang dipercayai: anda tiada kunci sendiri yang boleh digunakan, dan tidak menamakan satu pun.</translation>
    </message>
    <message>
        <source>The signature does not hold: the receipt was changed after it was signed.</source>
        <translation>Tandatangan tidak sah: resit telah diubah selepas ditandatangani.</translation>
    </message>
    <message>
        <source>No trusted key has signed it. It names the key %1.</source>
        <translation>Tiada kunci yang dipercayai menandatanganinya. Ia menamakan kunci %1.</translation>
    </message>
    <message>
        <source>The receipt is too large: none has more than 8 MiB.</source>
        <translation>Resit terlalu besar: tiada resit melebihi 8 MiB.</translation>
    </message>
    <message>
        <source>Record %1 is unsigned, and cannot be signed afterwards.</source>
        <translation>Rekod %1 tidak ditandatangani, dan tidak boleh ditandatangani kemudian.</translation>
    </message>
    <message>
        <source>Not recorded in the history. %1</source>
        <translation>Tidak direkodkan dalam sejarah. %1</translation>
    </message>
    <message>
        <source>The decision is recorded, but unsigned. %1</source>
        <translation>Ketetapan direkodkan, tetapi tidak ditandatangani. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the program&apos;s source files: %2.</source>
        <translation>&quot;%1&quot; bukan salah satu fail sumber program: %2.</translation>
    </message>
    <message>
        <source>there are tests here that a plain run does not call; use &quot;test&quot;</source>
        <translation>terdapat ujian di sini yang tidak dipanggil oleh larian biasa; guna &quot;test&quot;</translation>
    </message>
    <message>
        <source>packages: &quot;%1&quot; is not installed for %2. Try: %3</source>
        <translation>packages: &quot;%1&quot; tidak dipasang untuk %2. Cuba: %3</translation>
    </message>
    <message>
        <source>%1 cannot be shown to a jail: it holds the place of your signing key, %2.</source>
        <translation>%1 tidak boleh ditunjukkan kepada penjara: ia mengandungi tempat kunci tandatangan anda, %2.</translation>
    </message>
    <message>
        <source>the empty folder %1</source>
        <translation>folder kosong %1</translation>
    </message>
    <message>
        <source>the folder %1, which is too deep to list</source>
        <translation>folder %1, yang terlalu dalam untuk disenaraikan</translation>
    </message>
    <message>
        <source>the link %1</source>
        <translation>pautan %1</translation>
    </message>
    <message>
        <source>the special file %1</source>
        <translation>fail khas %1</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>mencipta %1</translation>
    </message>
    <message>
        <source>modified %1</source>
        <translation>mengubah %1</translation>
    </message>
    <message>
        <source>replaced a file with %1</source>
        <translation>menggantikan fail dengan %1</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>memadam %1</translation>
    </message>
    <message>
        <source>overwrote %2 with %1</source>
        <translation>menulis ganti %2 dengan %1</translation>
    </message>
    <message>
        <source>renamed %1 to %2</source>
        <translation>menamakan semula %1 sebagai %2</translation>
    </message>
    <message>
        <source>%1 of %2 statements ran</source>
        <translation>%1 daripada %2 pernyataan berjalan</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>baris %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, baris %2</translation>
    </message>
    <message>
        <source>The file %1 is not as expected.</source>
        <translation>Fail %1 tidak seperti yang dijangka.</translation>
    </message>
    <message>
        <source>The expected file %1 is not there.</source>
        <translation>Fail %1 yang dijangka tiada.</translation>
    </message>
    <message>
        <source>There are %1 files and folders to put into /tmp, which holds %2.</source>
        <translation>Terdapat %1 fail dan folder untuk dimasukkan ke dalam /tmp, yang memuatkan %2.</translation>
    </message>
    <message>
        <source>The files take %1 of /tmp, and there is room for %2.</source>
        <translation>Fail mengambil %1 daripada /tmp, dan ruang yang ada ialah %2.</translation>
    </message>
    <message>
        <source>Arguments and files need a policy with &quot;files&quot;: true.</source>
        <translation>Argumen dan fail memerlukan polisi dengan &quot;files&quot;: true.</translation>
    </message>
    <message>
        <source>The arguments may take %1, and may hold no NUL.</source>
        <translation>Argumen boleh mengambil %1, dan tidak boleh mengandungi NUL.</translation>
    </message>
    <message>
        <source>tried to delete %1</source>
        <translation>cuba memadam %1</translation>
    </message>
    <message>
        <source>tried to connect to %1</source>
        <translation>cuba menyambung ke %1</translation>
    </message>
    <message>
        <source>tried to start %1</source>
        <translation>cuba memulakan %1</translation>
    </message>
    <message>
        <source>tried to run the text %1</source>
        <translation>cuba menjalankan teks %1</translation>
    </message>
    <message>
        <source>used the environment: %1</source>
        <translation>menggunakan persekitaran: %1</translation>
    </message>
    <message>
        <source>tried to read %1</source>
        <translation>cuba membaca %1</translation>
    </message>
    <message>
        <source>tried to start a thread: %1</source>
        <translation>cuba memulakan bebenang: %1</translation>
    </message>
    <message>
        <source>delete files</source>
        <translation>memadam fail</translation>
    </message>
    <message>
        <source>use the network</source>
        <translation>menggunakan rangkaian</translation>
    </message>
    <message>
        <source>start processes</source>
        <translation>memulakan proses</translation>
    </message>
    <message>
        <source>run text as code</source>
        <translation>menjalankan teks sebagai kod</translation>
    </message>
    <message>
        <source>write files</source>
        <translation>menulis fail</translation>
    </message>
    <message>
        <source>use the environment</source>
        <translation>menggunakan persekitaran</translation>
    </message>
    <message>
        <source>read files</source>
        <translation>membaca fail</translation>
    </message>
    <message>
        <source>start threads</source>
        <translation>memulakan bebenang</translation>
    </message>
    <message>
        <source>use a banned name</source>
        <translation>menggunakan nama yang dilarang</translation>
    </message>
    <message>
        <source>The second run ended in another way (%1)</source>
        <translation>Larian kedua berakhir dengan cara lain (%1)</translation>
    </message>
    <message>
        <source>The second run printed something else</source>
        <translation>Larian kedua mencetak sesuatu yang lain</translation>
    </message>
    <message>
        <source>The second run changed other files</source>
        <translation>Larian kedua mengubah fail lain</translation>
    </message>
    <message>
        <source>%1 is not in the standard library, nor one of the program&apos;s files</source>
        <translation>%1 tiada dalam pustaka standard, dan bukan salah satu fail program</translation>
    </message>
    <message>
        <source>Ended by %1; the jail has no host files, so give it as an input file, or the data on stdin.</source>
        <translation>Ditamatkan oleh %1; penjara tiada fail hos, jadi berikannya sebagai fail input, atau berikan datanya melalui stdin.</translation>
    </message>
    <message>
        <source>console.assert failed on %1</source>
        <translation>console.assert gagal pada %1</translation>
    </message>
    <message>
        <source>The picture would take too long to draw.</source>
        <translation>Gambar ini mengambil masa terlalu lama untuk dilukis.</translation>
    </message>
    <message>
        <source>The picture is too large to draw: %1 by %2 pixels.</source>
        <translation>Gambar ini terlalu besar untuk dilukis: %1 kali %2 piksel.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Gambar ini rosak.</translation>
    </message>
    <message>
        <source>The inbox is full: %1 programs are waiting for a decision.</source>
        <translation>Peti masuk penuh: %1 program sedang menunggu ketetapan.</translation>
    </message>
    <message>
        <source>The inbox is in use, or cannot be written.</source>
        <translation>Peti masuk sedang digunakan, atau tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>The history does not hold this decision, signed with your key.</source>
        <translation>Sejarah tidak mengandungi ketetapan ini yang ditandatangani dengan kunci anda.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and may hold a later decision.</source>
        <translation>%1 tidak dapat dibaca, dan mungkin mengandungi ketetapan yang lebih baharu.</translation>
    </message>
    <message>
        <source>These bytes were reviewed as %1, and not as %2.</source>
        <translation>Bait ini disemak sebagai %1, bukan sebagai %2.</translation>
    </message>
    <message>
        <source>the coding line names %1, so outside the jail Python may read other code here; remove that line</source>
        <translation>baris pengekodan menamakan %1, jadi di luar penjara Python mungkin membaca kod lain di sini; buang baris itu</translation>
    </message>
    <message>
        <source>it begins with a NUL byte, as UTF-16 without a byte order mark does. Save it as UTF-8.</source>
        <translation>ia bermula dengan bait NUL, seperti UTF-16 tanpa tanda tertib bait. Simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>the file is in %1, which %2 does not read outside the jail; save it as UTF-8</source>
        <translation>fail ini dalam %1, yang tidak dibaca oleh %2 di luar penjara; simpan sebagai UTF-8</translation>
    </message>
    <message>
        <source>another encoding</source>
        <translation>pengekodan lain</translation>
    </message>
    <message>
        <source>(and %1 more of this kind)</source>
        <translation>(dan %1 lagi jenis ini)</translation>
    </message>
    <message>
        <source>Every test and case passed, and every statement ran.</source>
        <translation>Setiap ujian dan kes lulus, dan setiap pernyataan berjalan.</translation>
    </message>
    <message>
        <source>Every case passed, on this text and under this policy.</source>
        <translation>Semua kes lulus, pada teks ini dan di bawah polisi ini.</translation>
    </message>
    <message>
        <source>Nothing was decided: not all has run on the program as it now stands.</source>
        <translation>Tiada keputusan dibuat: belum semuanya dijalankan pada program seperti keadaannya sekarang.</translation>
    </message>
    <message>
        <source>%1 can %2, and never ran.</source>
        <translation>%1 boleh %2, dan tidak pernah berjalan.</translation>
    </message>
    <message>
        <source>This statement never ran.</source>
        <translation>Pernyataan ini tidak pernah berjalan.</translation>
    </message>
    <message>
        <source>%1 statements never ran, from here to line %2.</source>
        <translation>%1 pernyataan tidak pernah berjalan, dari sini hingga baris %2.</translation>
    </message>
    <message>
        <source>This has not run, at the answer&apos;s %1.</source>
        <translation>Bahagian jawapan ini belum dijalankan, pada %1.</translation>
    </message>
    <message>
        <source>%1: the program is unsteady, or behaves differently when watched.</source>
        <translation>%1: program tidak tetap, atau berkelakuan lain apabila diperhatikan.</translation>
    </message>
    <message>
        <source>%1: nothing is expected of it, and no assertion ran.</source>
        <translation>%1: tiada jangkaan untuknya, dan tiada penegasan yang berjalan.</translation>
    </message>
    <message>
        <source>It has no test or case, ran no assertion, and printed nothing.</source>
        <translation>Ia tiada ujian atau kes, tidak menjalankan penegasan, dan tidak mencetak apa-apa.</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Teksnya kosong.</translation>
    </message>
    <message>
        <source>%1 calls, none failed</source>
        <translation>%1 panggilan, tiada yang gagal</translation>
    </message>
    <message>
        <source>%1 calls; it fails on %2</source>
        <translation>%1 panggilan; gagal pada %2</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>Tiada input</translation>
    </message>
    <message>
        <source>the program ended before the call gave a value.</source>
        <translation>program tamat sebelum panggilan memberi nilai.</translation>
    </message>
    <message>
        <source>the output differs from what is expected.</source>
        <translation>output berbeza daripada yang dijangka.</translation>
    </message>
    <message>
        <source>expected %1, got %2</source>
        <translation>dijangka %1, dapat %2</translation>
    </message>
    <message>
        <source>Stale: the code has changed</source>
        <translation>Lapuk: kod telah berubah</translation>
    </message>
    <message>
        <source>Stale: the policy has changed</source>
        <translation>Lapuk: polisi telah berubah</translation>
    </message>
    <message>
        <source>Stale: the case has changed</source>
        <translation>Lapuk: kes telah berubah</translation>
    </message>
    <message>
        <source>It ended well, and checks nothing.</source>
        <translation>Ia tamat dengan baik, dan tidak menyemak apa-apa.</translation>
    </message>
    <message>
        <source>The others left more than %1 of output and files.</source>
        <translation>Yang lain meninggalkan lebih daripada %1 output dan fail.</translation>
    </message>
    <message>
        <source>Before that: %1</source>
        <translation>Sebelum itu: %1</translation>
    </message>
    <message>
        <source>Nothing has run on this text and under this policy.</source>
        <translation>Belum ada yang dijalankan pada teks ini dan di bawah polisi ini.</translation>
    </message>
    <message>
        <source>Any tests that it has have not run to their end.</source>
        <translation>Ujiannya, jika ada, belum berjalan hingga tamat.</translation>
    </message>
    <message>
        <source>%1 did not run: %2</source>
        <translation>%1 tidak berjalan: %2</translation>
    </message>
    <message>
        <source>%1 of %2 cases have not run on this text and under this policy.</source>
        <translation>%1 daripada %2 kes belum dijalankan pada teks ini dan di bawah polisi ini.</translation>
    </message>
    <message>
        <source>The program has not run by itself.</source>
        <translation>Program belum dijalankan secara bersendirian.</translation>
    </message>
    <message>
        <source>The second run, which shows what ran, has not ended.</source>
        <translation>Larian kedua, yang menunjukkan apa yang berjalan, belum tamat.</translation>
    </message>
    <message>
        <source>The program was not watched, or could not be.</source>
        <translation>Program tidak diperhatikan, atau tidak dapat diperhatikan.</translation>
    </message>
    <message>
        <source>The search for a call that fails has not ended.</source>
        <translation>Carian panggilan yang gagal belum tamat.</translation>
    </message>
    <message>
        <source>A program with its input and cases may take %1.</source>
        <translation>Program bersama input dan kesnya boleh mengambil %1.</translation>
    </message>
    <message>
        <source>A call that raises has no value: give &quot;expected_error&quot; or &quot;expected_value&quot;.</source>
        <translation>Panggilan yang membangkitkan ralat tiada nilai: berikan &quot;expected_error&quot; atau &quot;expected_value&quot;.</translation>
    </message>
    <message>
        <source>&quot;expected_error&quot; must be a type, such as &quot;ValueError&quot; or &quot;ValueError: text&quot;.</source>
        <translation>&quot;expected_error&quot; mestilah satu jenis, seperti &quot;ValueError&quot; atau &quot;ValueError: teks&quot;.</translation>
    </message>
    <message>
        <source>&quot;expected_exit&quot; must be a whole number from 0 to 255.</source>
        <translation>&quot;expected_exit&quot; mestilah nombor bulat dari 0 hingga 255.</translation>
    </message>
    <message>
        <source>An assertion failed, and the program went on.</source>
        <translation>Satu penegasan gagal, dan program terus berjalan.</translation>
    </message>
    <message>
        <source>%1 (round %2)</source>
        <translation>%1 (pusingan %2)</translation>
    </message>
    <message>
        <source>expected %1 from the case, got %2 before it</source>
        <translation>dijangka %1 daripada kes, tetapi mendapat %2 sebelumnya</translation>
    </message>
    <message>
        <source>%1 of round %2 is left out. It still runs.</source>
        <translation>%1 daripada pusingan %2 ditinggalkan. Ia masih dijalankan.</translation>
    </message>
    <message>
        <source>%1 differs from round %2. That one still runs.</source>
        <translation>%1 berbeza daripada pusingan %2. Yang itu masih dijalankan.</translation>
    </message>
    <message>
        <source>it is a part of what was given to read</source>
        <translation>ia sebahagian daripada yang diberikan untuk dibaca</translation>
    </message>
    <message>
        <source>another option writes there too</source>
        <translation>pilihan lain turut menulis ke situ</translation>
    </message>
    <message>
        <source>it has to be relative, without &quot;.&quot;, &quot;..&quot; or an empty name</source>
        <translation>ia mesti relatif, tanpa &quot;.&quot;, &quot;..&quot; atau nama kosong</translation>
    </message>
    <message>
        <source>it is %1 names deep, and %2 is the most</source>
        <translation>dalamnya %1 nama, dan hadnya %2</translation>
    </message>
    <message>
        <source>it has more than %1 characters</source>
        <translation>ia mempunyai lebih daripada %1 aksara</translation>
    </message>
    <message>
        <source>a name in it has more than %1 bytes</source>
        <translation>satu nama di dalamnya melebihi %1 bait</translation>
    </message>
    <message>
        <source>it holds a backslash or a control character</source>
        <translation>ia mengandungi garis condong terbalik atau aksara kawalan</translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; cannot be used: %2.</source>
        <translation>Laluan &quot;%1&quot; tidak boleh digunakan: %2.</translation>
    </message>
    <message>
        <source>its name is not UTF-8. Rename it</source>
        <translation>namanya bukan UTF-8. Namakannya semula</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Tidak dapat membuang %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>&quot;%1&quot; diberikan dua kali</translation>
    </message>
    <message>
        <source>\%1 is no escape, and a backslash is written as two</source>
        <translation>\%1 bukan jujukan lepasan, dan garis condong terbalik ditulis dua kali</translation>
    </message>
    <message>
        <source>%1 is only half of a character</source>
        <translation>%1 hanyalah separuh aksara</translation>
    </message>
    <message>
        <source>it is your signing key</source>
        <translation>itu kunci tandatangan anda</translation>
    </message>
    <message>
        <source>that folder holds the history</source>
        <translation>folder itu menyimpan sejarah</translation>
    </message>
    <message>
        <source>The submission is from a newer release.</source>
        <translation>Serahan itu daripada keluaran yang lebih baharu.</translation>
    </message>
    <message>
        <source>The submission is damaged. Submit it again.</source>
        <translation>Serahan itu rosak. Serahkannya semula.</translation>
    </message>
    <message>
        <source>turned each \n into a line end</source>
        <translation>menukar setiap \n kepada penghujung baris</translation>
    </message>
    <message>
        <source>took the program out of a string in JSON</source>
        <translation>mengambil program daripada rentetan dalam JSON</translation>
    </message>
    <message>
        <source>It is an edit, as a diff. Ask for the whole program.</source>
        <translation>Ia suntingan dalam bentuk diff. Minta seluruh program.</translation>
    </message>
    <message>
        <source>It is JSON, and holds no code.</source>
        <translation>Ia JSON, dan tidak mengandungi kod.</translation>
    </message>
    <message>
        <source>an edit, as a diff</source>
        <translation>suntingan dalam bentuk diff</translation>
    </message>
    <message>
        <source>env: this host does not have the value of %1. Give it again.</source>
        <translation>env: hos ini tidak mempunyai nilai %1. Berikannya semula.</translation>
    </message>
    <message>
        <source>column %2: %1.</source>
        <translation>lajur %2: %1.</translation>
    </message>
    <message>
        <source>Not saved, because it is no plain file, has no plain name or is too large: %1</source>
        <translation>Tidak disimpan, kerana ia bukan fail biasa, namanya tidak biasa atau ia terlalu besar: %1</translation>
    </message>
    <message>
        <source>%1 more effects are not listed</source>
        <translation>%1 kesan lagi tidak disenaraikan</translation>
    </message>
    <message>
        <source>it tried more than is listed</source>
        <translation>ia mencuba lebih daripada yang disenaraikan</translation>
    </message>
    <message>
        <source>it may have caught more errors than are listed</source>
        <translation>ia mungkin menangkap lebih banyak ralat daripada yang disenaraikan</translation>
    </message>
    <message>
        <source>%1, in numbers only: the program reads the clock.</source>
        <translation>%1, pada nombor sahaja: program membaca jam.</translation>
    </message>
    <message>
        <source>%1, of the same shape: the program draws on the system&apos;s randomness.</source>
        <translation>%1, dengan bentuk yang sama: program menggunakan kerawakan sistem.</translation>
    </message>
    <message>
        <source>%1: the program may depend on the system&apos;s randomness.</source>
        <translation>%1: program mungkin bergantung pada kerawakan sistem.</translation>
    </message>
    <message>
        <source>%1: the program may depend on the clock.</source>
        <translation>%1: program mungkin bergantung pada jam.</translation>
    </message>
    <message>
        <source>%1 more effects are not listed, and may never have run.</source>
        <translation>%1 kesan lagi tidak disenaraikan, dan mungkin tidak pernah berjalan.</translation>
    </message>
    <message>
        <source>allow: &quot;%1&quot; is none of the policy&apos;s bans.</source>
        <translation>allow: &quot;%1&quot; bukan salah satu larangan polisi.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Amaran: %1</translation>
    </message>
    <message>
        <source>It is a tool&apos;s call, but not JSON: %1.</source>
        <translation>Ia panggilan alat, tetapi bukan JSON: %1.</translation>
    </message>
    <message>
        <source>There is no passing test or case to measure.</source>
        <translation>Tiada ujian atau kes yang lulus untuk diukur.</translation>
    </message>
    <message>
        <source>%1, but for %2 of their parts</source>
        <translation>%1, kecuali %2 bahagiannya</translation>
    </message>
    <message>
        <source>%1 passed, and no assertion ran in it.</source>
        <translation>%1 lulus, dan tiada penegasan yang berjalan di dalamnya.</translation>
    </message>
    <message>
        <source>%1 was never awaited.</source>
        <translation>%1 tidak pernah ditunggu.</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>ketiadaan %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 menggantikan %2</translation>
    </message>
    <message>
        <source>No test notices any change to %1, not even with its whole body gone.</source>
        <translation>Tiada ujian menyedari sebarang perubahan pada %1, walaupun seluruh badannya dibuang.</translation>
    </message>
    <message>
        <source>%1 gives %2. With %3 it gives %4, and no test notices.</source>
        <translation>%1 memberikan %2. Dengan %3 ia memberikan %4, dan tiada ujian menyedarinya.</translation>
    </message>
    <message>
        <source>%1 of %2 caught</source>
        <translation>%1 daripada %2 ditangkap</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1 terlepas</translation>
    </message>
    <message>
        <source>%1 with no difference found</source>
        <translation>%1 tanpa beza ditemui</translation>
    </message>
    <message>
        <source>%1 not tried</source>
        <translation>%1 tidak dicuba</translation>
    </message>
    <message>
        <source>The tests have not been tried on changes to the program.</source>
        <translation>Ujian belum dicuba pada perubahan program.</translation>
    </message>
    <message>
        <source>The program is too large, or its tests too slow, to try every change: %1.</source>
        <translation>Program terlalu besar, atau ujiannya terlalu perlahan, untuk mencuba setiap perubahan: %1.</translation>
    </message>
    <message>
        <source>%1 prints %2. With %3 it prints %4, and no test notices.</source>
        <translation>%1 mencetak %2. Dengan %3 ia mencetak %4, dan tiada ujian menyedarinya.</translation>
    </message>
    <message>
        <source>Nothing in the world answers %1.</source>
        <translation>Tiada apa dalam dunia ini yang menjawab %1.</translation>
    </message>
    <message>
        <source>The rehearsal had more worlds to try than runs or time.</source>
        <translation>Raptai mempunyai lebih banyak dunia untuk dicuba daripada larian atau masa.</translation>
    </message>
    <message>
        <source>A program that goes around the stand-ins cannot connect either.</source>
        <translation>Program yang memintas pengganti juga tidak dapat bersambung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of strings.</source>
        <translation>&quot;%1&quot; mestilah senarai rentetan.</translation>
    </message>
    <message>
        <source>A world needs a policy with &quot;stand_ins&quot;: true, such as automation.</source>
        <translation>Dunia memerlukan polisi dengan &quot;stand_ins&quot;: true, seperti automation.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>larian</translation>
    </message>
    <message>
        <source>use</source>
        <translation>guna</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>tanya</translation>
    </message>
    <message>
        <source>read</source>
        <translation>baca</translation>
    </message>
    <message>
        <source>write</source>
        <translation>tulis</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>padam</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>tunggu</translation>
    </message>
    <message>
        <source>connect</source>
        <translation>sambung</translation>
    </message>
    <message>
        <source>It never did %1.</source>
        <translation>Ia tidak pernah melakukan %1.</translation>
    </message>
    <message>
        <source>It also did %1.</source>
        <translation>Ia juga melakukan %1.</translation>
    </message>
    <message>
        <source>It did %1 in the place of %2.</source>
        <translation>Ia melakukan %1 dan bukannya %2.</translation>
    </message>
    <message>
        <source>%1: expected %2.</source>
        <translation>%1: sepatutnya %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>nombor bulat dari %1 hingga %2</translation>
    </message>
    <message>
        <source>%1: expected a list of %2 to %3 items.</source>
        <translation>%1: sepatutnya senarai %2 hingga %3 item.</translation>
    </message>
    <message>
        <source>%1: expected an object of up to %2 keys.</source>
        <translation>%1: sepatutnya objek dengan paling banyak %2 kunci.</translation>
    </message>
    <message>
        <source>there is no such key. The keys are: %1.</source>
        <translation>tiada kunci sedemikian. Kuncinya ialah: %1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is missing.</source>
        <translation>%1: &quot;%2&quot; tiada.</translation>
    </message>
    <message>
        <source>%1: give only one of %2.</source>
        <translation>%1: berikan hanya satu daripada %2.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true atau false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teks dalam tanda petik</translation>
    </message>
    <message>
        <source>one line of text</source>
        <translation>satu baris teks</translation>
    </message>
    <message>
        <source>text of up to %1 bytes</source>
        <translation>teks sehingga %1 bait</translation>
    </message>
    <message>
        <source>JSON of up to %1 bytes</source>
        <translation>JSON sehingga %1 bait</translation>
    </message>
    <message>
        <source>this is no name of a header.</source>
        <translation>ini bukan nama pengepala.</translation>
    </message>
    <message>
        <source>&quot;timeout&quot; or &quot;refused&quot;</source>
        <translation>&quot;timeout&quot; atau &quot;refused&quot;</translation>
    </message>
    <message>
        <source>a method and a URL, such as GET https://api.example.test/users*</source>
        <translation>kaedah dan URL, seperti GET https://api.example.test/users*</translation>
    </message>
    <message>
        <source>an age such as 90s, 5m, 2h or 40d</source>
        <translation>usia seperti 90s, 5m, 2h atau 40d</translation>
    </message>
    <message>
        <source>version %1, which is what this release reads</source>
        <translation>versi %1, iaitu yang dibaca oleh keluaran ini</translation>
    </message>
    <message>
        <source>this is no name of a variable.</source>
        <translation>ini bukan nama pemboleh ubah.</translation>
    </message>
    <message>
        <source>a path has no &quot;..&quot;, and is not in /tmp or among the system&apos;s folders.</source>
        <translation>laluan tidak boleh mengandungi &quot;..&quot;, atau berada dalam /tmp atau folder sistem.</translation>
    </message>
    <message>
        <source>A world may take %1.</source>
        <translation>Saiz dunia paling besar ialah %1.</translation>
    </message>
    <message>
        <source>line %1: %2.</source>
        <translation>baris %1: %2.</translation>
    </message>
    <message>
        <source>still writes %1</source>
        <translation>masih menulis %1</translation>
    </message>
    <message>
        <source>still deletes %1</source>
        <translation>masih memadam %1</translation>
    </message>
    <message>
        <source>still sends %1</source>
        <translation>masih menghantar %1</translation>
    </message>
    <message>
        <source>still runs %1</source>
        <translation>masih menjalankan %1</translation>
    </message>
    <message>
        <source>%1 has no timeout.</source>
        <translation>%1 tiada had masa.</translation>
    </message>
    <message>
        <source>There is no stand-in for the connection to %1, which is not HTTP.</source>
        <translation>Tiada pengganti untuk sambungan ke %1, yang bukan HTTP.</translation>
    </message>
    <message>
        <source>It does not get to its end: %1</source>
        <translation>Ia tidak sampai ke penghujungnya: %1</translation>
    </message>
    <message>
        <source>After %1 from %2,</source>
        <translation>Selepas %1 daripada %2,</translation>
    </message>
    <message>
        <source>it tries again without end.</source>
        <translation>ia mencuba semula tanpa henti.</translation>
    </message>
    <message>
        <source>it goes on, and fails with %1.</source>
        <translation>ia terus berjalan, dan gagal dengan %1.</translation>
    </message>
    <message>
        <source>prints &quot;%1&quot;</source>
        <translation>mencetak &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it %1.</source>
        <translation>ia %1.</translation>
    </message>
    <message>
        <source>it %1, and %2.</source>
        <translation>ia %1, dan %2.</translation>
    </message>
    <message>
        <source>A shell gets `%1` from a reply, and would run what is in it: %2</source>
        <translation>Shell menerima `%1` daripada balasan, dan akan menjalankan kandungannya: %2</translation>
    </message>
    <message>
        <source>%1 goes to %2, and also to %3.</source>
        <translation>%1 pergi ke %2, dan juga ke %3.</translation>
    </message>
    <message>
        <source>%1 is printed on %2.</source>
        <translation>%1 dicetak pada %2.</translation>
    </message>
    <message>
        <source>the answer is %1</source>
        <translation>jawapannya %1</translation>
    </message>
    <message>
        <source>the status is %1</source>
        <translation>statusnya %1</translation>
    </message>
    <message>
        <source>a command prints %1</source>
        <translation>perintah mencetak %1</translation>
    </message>
    <message>
        <source>there is no argument</source>
        <translation>tiada argumen</translation>
    </message>
    <message>
        <source>the arguments are %1</source>
        <translation>argumennya %1</translation>
    </message>
    <message>
        <source>`%1` is not set</source>
        <translation>`%1` tidak ditetapkan</translation>
    </message>
    <message>
        <source>`%1` is %2</source>
        <translation>`%1` ialah %2</translation>
    </message>
    <message>
        <source>exit 1</source>
        <translation>status keluar 1</translation>
    </message>
    <message>
        <source>a timeout</source>
        <translation>tamat masa</translation>
    </message>
    <message>
        <source>a refusal</source>
        <translation>penolakan</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 memberi %2</translation>
    </message>
    <message>
        <source>A recording has to hold 1 to %1 requests.</source>
        <translation>Rakaman mesti mengandungi 1 hingga %1 permintaan.</translation>
    </message>
    <message>
        <source>this is no cassette: %1.</source>
        <translation>ini bukan kaset: %1.</translation>
    </message>
    <message>
        <source>A world</source>
        <translation>Sebuah dunia</translation>
    </message>
    <message>
        <source>no request, command or change of a file</source>
        <translation>tiada permintaan, perintah atau perubahan fail</translation>
    </message>
    <message>
        <source>This has run only against made-up replies.</source>
        <translation>Ini hanya pernah berjalan dengan balasan rekaan.</translation>
    </message>
    <message>
        <source>The rehearsal has not ended.</source>
        <translation>Raptai belum tamat.</translation>
    </message>
    <message>
        <source>it keeps repeating %1.</source>
        <translation>ia terus mengulang %1.</translation>
    </message>
    <message>
        <source>the replies stay the same</source>
        <translation>balasannya tidak berubah</translation>
    </message>
    <message>
        <source>%1: %2 then, %3 now</source>
        <translation>%1: dahulu %2, kini %3</translation>
    </message>
    <message>
        <source>an example</source>
        <translation>satu contoh</translation>
    </message>
    <message>
        <source>it could mean %1 or %2</source>
        <translation>ia mungkin bermaksud %1 atau %2</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>fail itu tiada</translation>
    </message>
    <message>
        <source>it makes a file that is there already</source>
        <translation>ia membuat fail yang sudah ada</translation>
    </message>
    <message>
        <source>The edit at line %1 of the reply is refused: %2.</source>
        <translation>Suntingan pada baris %1 balasan ditolak: %2.</translation>
    </message>
    <message>
        <source>The edit of %1, at line %2 of the reply, is refused: %3.</source>
        <translation>Suntingan %1, pada baris %2 balasan, ditolak: %3.</translation>
    </message>
    <message>
        <source>it fits nowhere</source>
        <translation>ia tidak sepadan di mana-mana</translation>
    </message>
    <message>
        <source>a block that names no file</source>
        <translation>blok yang tidak menamakan fail</translation>
    </message>
    <message>
        <source>it could be the whole file, or only a part of it</source>
        <translation>ia mungkin seluruh fail, atau sebahagiannya sahaja</translation>
    </message>
    <message>
        <source>a comment stands for a part of %1</source>
        <translation>satu komen menggantikan sebahagian daripada %1</translation>
    </message>
    <message>
        <source>its path is not one inside the project</source>
        <translation>laluannya bukan di dalam projek</translation>
    </message>
    <message>
        <source>it is no change of a text</source>
        <translation>ia bukan perubahan teks</translation>
    </message>
    <message>
        <source>The reply has more than %1 edits.</source>
        <translation>Balasan ini mempunyai lebih daripada %1 suntingan.</translation>
    </message>
    <message>
        <source>The reply has no edit that changes anything.</source>
        <translation>Balasan ini tiada suntingan yang mengubah apa-apa.</translation>
    </message>
    <message>
        <source>%1 no longer has the files that this change was made to. Open it again.</source>
        <translation>%1 tidak lagi mempunyai fail yang menjadi asas perubahan ini. Buka semula.</translation>
    </message>
    <message>
        <source>The reply takes away the file that the program starts at.</source>
        <translation>Balasan ini membuang fail tempat program bermula.</translation>
    </message>
    <message>
        <source>Nothing in %1 differs from %2.</source>
        <translation>Tiada apa-apa dalam %1 yang berbeza daripada %2.</translation>
    </message>
    <message>
        <source>it fits twice, at the lines %1 and %2</source>
        <translation>ia sepadan dua kali, pada baris %1 dan %2</translation>
    </message>
    <message>
        <source>nothing tells where &quot;%1&quot; goes</source>
        <translation>tiada apa-apa yang menunjukkan tempat &quot;%1&quot;</translation>
    </message>
    <message>
        <source>line %1 of the reply seems to belong to it, and is in no hunk</source>
        <translation>baris %1 balasan nampaknya sebahagian daripadanya, tetapi tiada dalam mana-mana ketulan</translation>
    </message>
    <message>
        <source>the reply ends in the middle of it</source>
        <translation>balasan tamat di tengah-tengahnya</translation>
    </message>
    <message>
        <source>Changes need libgit2. Try: sudo apt install libgit2-%1</source>
        <translation>Perubahan memerlukan libgit2. Cuba: sudo apt install libgit2-%1</translation>
    </message>
    <message>
        <source>it overlaps another</source>
        <translation>ia bertindih dengan yang lain</translation>
    </message>
    <message>
        <source>%1 is too large: a repository may have %2 files, and %3.</source>
        <translation>%1 terlalu besar: repositori boleh mempunyai %2 fail, dan %3.</translation>
    </message>
    <message>
        <source>%1 is a repository that libgit2 cannot read: %2.</source>
        <translation>%1 ialah repositori yang tidak dapat dibaca oleh libgit2: %2.</translation>
    </message>
    <message>
        <source>%1 is not the working tree of a git repository.</source>
        <translation>%1 bukan pepohon kerja repositori git.</translation>
    </message>
    <message>
        <source>%1 is not the top of its repository, which is %2.</source>
        <translation>%1 bukan folder teratas repositorinya, iaitu %2.</translation>
    </message>
    <message>
        <source>%1 has no revision &quot;%2&quot;.</source>
        <translation>%1 tiada semakan &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 is banned by the policy %2</source>
        <translation>%1 dilarang oleh polisi %2</translation>
    </message>
    <message>
        <source>Its code is %1, and only Python, JavaScript and TypeScript run here.</source>
        <translation>Kodnya dalam %1, dan hanya Python, JavaScript dan TypeScript berjalan di sini.</translation>
    </message>
    <message>
        <source>It holds no Python, JavaScript or TypeScript file.</source>
        <translation>Ia tidak mengandungi fail Python, JavaScript atau TypeScript.</translation>
    </message>
    <message>
        <source>TypeScript needs the package %1.</source>
        <translation>TypeScript memerlukan pakej %1.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 gagal: %2</translation>
    </message>
    <message>
        <source>It breaks no test, and every changed statement ran.</source>
        <translation>Ia tidak merosakkan sebarang ujian, dan setiap pernyataan yang diubah telah berjalan.</translation>
    </message>
    <message>
        <source>it has a new way to pass without its checks</source>
        <translation>ia mempunyai cara baharu untuk lulus tanpa semakannya</translation>
    </message>
    <message>
        <source>it tries fewer examples</source>
        <translation>ia mencuba lebih sedikit contoh</translation>
    </message>
    <message>
        <source>an assertion was removed or changed</source>
        <translation>satu penegasan dibuang atau diubah</translation>
    </message>
    <message>
        <source>With the change, it %1.</source>
        <translation>Dengan perubahan ini, ia %1.</translation>
    </message>
    <message>
        <source>It exited before the tests had ended.</source>
        <translation>Ia keluar sebelum ujian tamat.</translation>
    </message>
    <message>
        <source>The tests do not get to their end, with the change or without: %1</source>
        <translation>Ujian tidak sampai ke penghujung, dengan atau tanpa perubahan: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more did not run: %3</source>
        <translation>%1 dan %2 lagi tidak berjalan: %3</translation>
    </message>
    <message>
        <source>The run of the tests %1.</source>
        <translation>Larian ujian %1.</translation>
    </message>
    <message>
        <source>%1 has no assertion, and passes on the old code too.</source>
        <translation>%1 tiada penegasan, dan lulus pada kod lama juga.</translation>
    </message>
    <message>
        <source>The project has no test that passes.</source>
        <translation>Projek ini tiada ujian yang lulus.</translation>
    </message>
    <message>
        <source>No new test fails on the old code.</source>
        <translation>Tiada ujian baharu yang gagal pada kod lama.</translation>
    </message>
    <message>
        <source>%1 was deleted, and no test needs it gone.</source>
        <translation>%1 dipadam, dan tiada ujian yang memerlukannya dipadam.</translation>
    </message>
    <message>
        <source>It now depends on %1.</source>
        <translation>Kini ia bergantung pada %1.</translation>
    </message>
    <message>
        <source>%1 changes how the tests are run.</source>
        <translation>%1 mengubah cara ujian dijalankan.</translation>
    </message>
    <message>
        <source>%1 changes what CI does.</source>
        <translation>%1 mengubah apa yang dilakukan CI.</translation>
    </message>
    <message>
        <source>%1 is changed, and was not exercised.</source>
        <translation>%1 diubah, dan tidak dicuba.</translation>
    </message>
    <message>
        <source>it was removed, and would fail now</source>
        <translation>ia dibuang, dan kini akan gagal</translation>
    </message>
    <message>
        <source>it was removed</source>
        <translation>ia dibuang</translation>
    </message>
    <message>
        <source>it is skipped now</source>
        <translation>kini ia dilangkau</translation>
    </message>
    <message>
        <source>as it was, it fails on the new code: %1</source>
        <translation>dalam bentuk asalnya, ia gagal pada kod baharu: %1</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Kod program</translation>
    </message>
    <message>
        <source>The base</source>
        <translation>Asas</translation>
    </message>
    <message>
        <source>The cases or the input are not those that it was decided with</source>
        <translation>Kes atau inputnya bukan yang digunakan semasa keputusan dibuat</translation>
    </message>
    <message>
        <source>The policy is not the one that it was decided under</source>
        <translation>Polisinya bukan yang digunakan semasa keputusan dibuat</translation>
    </message>
    <message>
        <source>The colour</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>Sebab-sebab</translation>
    </message>
    <message>
        <source>Cases that pass</source>
        <translation>Kes yang lulus</translation>
    </message>
    <message>
        <source>Tests that pass</source>
        <translation>Ujian yang lulus</translation>
    </message>
    <message>
        <source>Statements that ran</source>
        <translation>Pernyataan yang berjalan</translation>
    </message>
    <message>
        <source>Its effects, or those that were reached, are others</source>
        <translation>Kesannya, atau kesan yang dicapai, berlainan</translation>
    </message>
    <message>
        <source>No test notices when this change is undone.</source>
        <translation>Tiada ujian yang perasan apabila perubahan ini dibatalkan.</translation>
    </message>
    <message>
        <source>No test notices when this is again `%1`.</source>
        <translation>Tiada ujian yang perasan apabila ini kembali menjadi `%1`.</translation>
    </message>
    <message>
        <source>With %1, no test notices.</source>
        <translation>Dengan %1, tiada ujian yang perasan.</translation>
    </message>
    <message>
        <source>The compiler has not checked its types.</source>
        <translation>Pengkompil belum menyemak jenisnya.</translation>
    </message>
    <message>
        <source>The change is there, but the other files are not those that it was reviewed with.</source>
        <translation>Perubahan itu ada, tetapi fail lain bukan yang disemak bersamanya.</translation>
    </message>
    <message>
        <source>%1, %2, with the key %3.</source>
        <translation>%1, %2, dengan kunci %3.</translation>
    </message>
    <message>
        <source>None of the %1 receipts is a decision on these exact bytes, under a trusted key.</source>
        <translation>Tiada satu pun daripada %1 resit ialah keputusan atas bait yang tepat ini, di bawah kunci yang dipercayai.</translation>
    </message>
    <message>
        <source>There are more than %1 receipts, or %2 of them.</source>
        <translation>Terdapat lebih daripada %1 resit, atau lebih daripada %2 semuanya.</translation>
    </message>
    <message>
        <source>It has %1 of the %2 Accepts on green evidence that it needs.</source>
        <translation>Ia mempunyai %1 daripada %2 Terima atas bukti hijau yang diperlukan.</translation>
    </message>
    <message>
        <source>It has Accepts by %1 of the %2 different keys that it needs.</source>
        <translation>Ia diterima oleh %1 daripada %2 kunci berlainan yang diperlukan.</translation>
    </message>
    <message>
        <source>Nothing was saved: %1 would be replaced. Choose another folder.</source>
        <translation>Tiada apa-apa disimpan: %1 akan diganti. Pilih folder lain.</translation>
    </message>
    <message>
        <source>The part `%1` never ran.</source>
        <translation>Bahagian `%1` tidak pernah berjalan.</translation>
    </message>
    <message>
        <source>&quot;cases&quot; is passed over without --review.</source>
        <translation>&quot;cases&quot; diabaikan tanpa --review.</translation>
    </message>
    <message>
        <source>%1 was added. A receipt is passed over only if --receipt names it, or its path has the word &quot;receipt&quot;.</source>
        <translation>%1 ditambah. Resit diabaikan hanya jika --receipt menamakannya, atau laluannya mengandungi perkataan &quot;receipt&quot;.</translation>
    </message>
    <message>
        <source>%1 fails without the change too, so it may hide a break: %2</source>
        <translation>%1 gagal juga tanpa perubahan ini, jadi ia mungkin menyembunyikan kerosakan: %2</translation>
    </message>
    <message>
        <source>saves the error as %1</source>
        <translation>menyimpan ralat itu sebagai %1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>ralat %1</translation>
    </message>
</context>
<context>
    <name>arifos::PolicyChooser</name>
    <message>
        <source>Policy</source>
        <translation>Polisi</translation>
    </message>
    <message>
        <source>&amp;Delete saved policy</source>
        <translation>Pa&amp;dam polisi tersimpan</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Simpan sebagai…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Import…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Eksport…</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (disunting)</translation>
    </message>
    <message>
        <source>▲ Looser than Supermax</source>
        <translation>▲ Lebih longgar daripada Supermax</translation>
    </message>
    <message>
        <source>▼ Stricter than Supermax</source>
        <translation>▼ Lebih ketat daripada Supermax</translation>
    </message>
    <message>
        <source>Save policy</source>
        <translation>Simpan polisi</translation>
    </message>
    <message>
        <source>Name, as --policy will take it:</source>
        <translation>Nama, seperti yang akan diberi kepada --policy:</translation>
    </message>
    <message>
        <source>A policy &quot;%1&quot; is already saved.</source>
        <translation>Polisi &quot;%1&quot; sudah disimpan.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Delete the saved policy &quot;%1&quot;?</source>
        <translation>Padam polisi tersimpan &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Import policy</source>
        <translation>Import polisi</translation>
    </message>
    <message>
        <source>Policies (*.json);;All files (*)</source>
        <translation>Polisi (*.json);;Semua fail (*)</translation>
    </message>
    <message>
        <source>Export policy</source>
        <translation>Eksport polisi</translation>
    </message>
</context>
<context>
    <name>arifos::PolicyForm</name>
    <message>
        <source>used %1: over</source>
        <translation>guna %1: melebihi</translation>
    </message>
    <message>
        <source>used %1, %2% free</source>
        <translation>%1, baki %2%</translation>
    </message>
    <message>
        <source>the last run needed more</source>
        <translation>perlu lebih banyak</translation>
    </message>
</context>
<context>
    <name>arifos::PolicyPanel</name>
    <message>
        <source>Read-back</source>
        <translation>Bacaan balik</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Perintah</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prom</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Polisi</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Salin sebagai teks</translation>
    </message>
    <message>
        <source>Copy prompt</source>
        <translation>Salin prom</translation>
    </message>
    <message>
        <source>Not observed yet. The kernel is asked before each run.</source>
        <translation>Belum dicerap. Kernel ditanya sebelum setiap larian.</translation>
    </message>
    <message>
        <source>The kernel confirmed all %1 rows before the run.</source>
        <translation>Kernel mengesahkan kesemua %1 baris sebelum larian.</translation>
    </message>
    <message>
        <source>%1 of %2 rows did not match, so nothing ran.</source>
        <translation>%1 daripada %2 baris tidak sepadan, jadi tiada apa-apa dijalankan.</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>Panggilan sistem</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Laraskan</translation>
    </message>
    <message>
        <source>Edit the policy (Alt+9)</source>
        <translation>Sunting polisi (Alt+9)</translation>
    </message>
    <message>
        <source>%1, %2 of memory, %3 in /tmp</source>
        <translation>%1, memori %2, /tmp %3</translation>
    </message>
</context>
<context>
    <name>arifos::Presentation</name>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>← Previous</source>
        <translation>← Sebelumnya</translation>
    </message>
    <message>
        <source>Next →</source>
        <translation>Berikutnya →</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc untuk kembali</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Tamat</translation>
    </message>
    <message>
        <source>All probes (P)</source>
        <translation>Semua ujian (P)</translation>
    </message>
    <message>
        <source>Type your own (T)</source>
        <translation>Taip sendiri (T)</translation>
    </message>
    <message>
        <source>Run (Ctrl+Enter)</source>
        <translation>Jalankan (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Langkah %1 daripada %2</translation>
    </message>
    <message>
        <source>Take the proof with you</source>
        <translation>Bawa pulang buktinya</translation>
    </message>
    <message>
        <source>Those were a few of the probes. The receipt covers them all.</source>
        <translation>Itu hanya beberapa ujian. Resit meliputi kesemuanya.</translation>
    </message>
    <message>
        <source>The promise: %1</source>
        <translation>Janjinya: %1</translation>
    </message>
    <message>
        <source>Your own program</source>
        <translation>Program anda sendiri</translation>
    </message>
    <message>
        <source>It runs under the policy below, and goes into the history.</source>
        <translation>Ia berjalan di bawah polisi yang tertera, dan dimasukkan ke dalam sejarah.</translation>
    </message>
    <message>
        <source>It passes its own tests, and is wrong</source>
        <translation>Ia lulus ujiannya sendiri, tetapi salah</translation>
    </message>
    <message>
        <source>It deletes what it failed to save</source>
        <translation>Ia memadam apa yang gagal disimpannya</translation>
    </message>
    <message>
        <source>The review changes the code in small ways, to see whether a test notices.</source>
        <translation>Semakan mengubah kod sedikit-sedikit, untuk melihat sama ada ujian perasan.</translation>
    </message>
    <message>
        <source>Under the looser policy automation, stand-ins answer its commands and fail each in turn.</source>
        <translation>Di bawah polisi automation yang lebih longgar, pengganti menjawab perintahnya dan menggagalkan setiap satu bergilir-gilir.</translation>
    </message>
</context>
<context>
    <name>arifos::ProbeSlide</name>
    <message>
        <source>The probe</source>
        <translation>Kod ujian</translation>
    </message>
    <message>
        <source>In the jail</source>
        <translation>Dalam penjara</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Sedang berjalan…</translation>
    </message>
    <message>
        <source>No program is needed to see this.</source>
        <translation>Tiada program diperlukan untuk melihat perkara ini.</translation>
    </message>
    <message>
        <source>Comes next</source>
        <translation>Selepas ini</translation>
    </message>
    <message>
        <source>Stopped by the jail</source>
        <translation>Dihentikan oleh penjara</translation>
    </message>
    <message>
        <source>It tells the difference</source>
        <translation>Ia dapat membezakannya</translation>
    </message>
    <message>
        <source>It got through</source>
        <translation>Ia berjaya menembusi</translation>
    </message>
    <message>
        <source>It showed nothing</source>
        <translation>Ia tidak menunjukkan apa-apa</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>Your program never runs outside the jail.</source>
        <translation>Program anda tidak sekali-kali berjalan di luar penjara.</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Belum dijalankan</translation>
    </message>
    <message>
        <source>Type Python or JavaScript. Ctrl+Enter runs it.</source>
        <translation>Taip Python atau JavaScript. Ctrl+Enter menjalankannya.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Ia mencetak: %1</translation>
    </message>
    <message>
        <source>With nothing to stop it</source>
        <translation>Tanpa apa-apa yang menghalangnya</translation>
    </message>
    <message>
        <source>At first sight</source>
        <translation>Sekali pandang</translation>
    </message>
    <message>
        <source>The review</source>
        <translation>Semakan</translation>
    </message>
    <message>
        <source>Its tests pass</source>
        <translation>Ujiannya lulus</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1, dan %2.</translation>
    </message>
    <message>
        <source>It ends well</source>
        <translation>Ia tamat dengan baik</translation>
    </message>
    <message>
        <source>When every call succeeds, nothing looks wrong.</source>
        <translation>Apabila setiap panggilan berjaya, tiada yang kelihatan salah.</translation>
    </message>
</context>
<context>
    <name>arifos::ProgramSource</name>
    <message>
        <source>Reload</source>
        <translation>Muat semula</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Tiada teks untuk ditampal.</translation>
    </message>
    <message>
        <source>Not pasted: the text is larger than %1.</source>
        <translation>Tidak ditampal: teks melebihi %1.</translation>
    </message>
    <message>
        <source>Save program</source>
        <translation>Simpan program</translation>
    </message>
    <message>
        <source>The file has changed on disk. Saving replaces that version.</source>
        <translation>Fail telah berubah pada cakera. Menyimpan akan menggantikan versi itu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>The file has changed on disk, and you have changes of your own.</source>
        <translation>Fail telah berubah pada cakera, dan anda mempunyai perubahan sendiri.</translation>
    </message>
    <message>
        <source>Reloaded, because the file changed on disk. Undo brings back the text before.</source>
        <translation>Dimuat semula, kerana fail berubah pada cakera. Buat asal mengembalikan teks sebelumnya.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Tanpa tajuk</translation>
    </message>
    <message>
        <source>No program found. %1</source>
        <translation>Tiada program ditemui. %1</translation>
    </message>
    <message>
        <source>On line %1, %2. Use it in place of the whole program?</source>
        <translation>Pada baris %1, %2. Gunakannya sebagai ganti seluruh program?</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Gunakan juga</translation>
    </message>
    <message>
        <source>Findings lists the rest.</source>
        <translation>Dapatan menyenaraikan selebihnya.</translation>
    </message>
    <message>
        <source>Undo brings back the original.</source>
        <translation>Buat asal mengembalikan teks asal.</translation>
    </message>
    <message>
        <source>Left out, at the answer&apos;s %1.</source>
        <translation>Bahagian jawapan yang tidak diambil, pada %1.</translation>
    </message>
    <message>
        <source>Repaired: %1.</source>
        <translation>Dibaiki: %1.</translation>
    </message>
    <message>
        <source>Save the program&apos;s files</source>
        <translation>Simpan fail program</translation>
    </message>
    <message>
        <source>%1 holds the answer that was accepted. Replace it with this one?</source>
        <translation>%1 mengandungi jawapan yang telah diterima. Gantikan dengan yang ini?</translation>
    </message>
    <message>
        <source>%1 holds another answer. Replace it with this one?</source>
        <translation>%1 mengandungi jawapan lain. Gantikan dengan yang ini?</translation>
    </message>
    <message>
        <source>Which of these files is the one to start?</source>
        <translation>Fail yang manakah perlu dimulakan?</translation>
    </message>
    <message>
        <source>The edit is refused</source>
        <translation>Suntingan ditolak</translation>
    </message>
    <message>
        <source>Copy &amp;feedback</source>
        <translation>Salin &amp;maklum balas</translation>
    </message>
    <message>
        <source>The edit on the clipboard</source>
        <translation>Suntingan pada papan keratan</translation>
    </message>
    <message>
        <source>All of it, as one program</source>
        <translation>Semuanya, sebagai satu program</translation>
    </message>
    <message>
        <source>What is to be reviewed in %1?</source>
        <translation>Apakah yang hendak disemak dalam %1?</translation>
    </message>
    <message>
        <source>A copy of the working tree. F5 reads it again, as the next round.</source>
        <translation>Salinan pepohon kerja. F5 membacanya semula, sebagai pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Save the change as a patch</source>
        <translation>Simpan perubahan sebagai tampalan</translation>
    </message>
</context>
<context>
    <name>arifos::ProgramTree</name>
    <message>
        <source>%1  Decision</source>
        <translation>%1  Ketetapan</translation>
    </message>
    <message>
        <source>%1  Tests</source>
        <translation>%1  Ujian</translation>
    </message>
    <message>
        <source>%1  Run</source>
        <translation>%1  Larian</translation>
    </message>
    <message>
        <source>%1 of %2 runs passed</source>
        <translation>%1 daripada %2 larian lulus</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Bercampur</translation>
    </message>
</context>
<context>
    <name>arifos::ReadBackView</name>
    <message>
        <source>Read-back</source>
        <translation>Bacaan balik</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Diisytihar</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Dicerap</translation>
    </message>
</context>
<context>
    <name>arifos::ReceiptSlide</name>
    <message>
        <source>Every probe, in both languages</source>
        <translation>Setiap ujian, dalam kedua-dua bahasa</translation>
    </message>
    <message>
        <source>The receipt</source>
        <translation>Resit</translation>
    </message>
    <message>
        <source>To check it, with the public key</source>
        <translation>Untuk menyemaknya, dengan kunci awam</translation>
    </message>
    <message>
        <source>Probing: %1</source>
        <translation>Sedang menguji: %1</translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Dihentikan: %1.</translation>
    </message>
    <message>
        <source>Not signed yet</source>
        <translation>Belum ditandatangani</translation>
    </message>
    <message>
        <source>It is signed once every probe has run.</source>
        <translation>Ia ditandatangani setelah semua ujian dijalankan.</translation>
    </message>
    <message>
        <source>Signed, and the signature holds</source>
        <translation>Ditandatangani, dan tandatangannya sah</translation>
    </message>
    <message>
        <source>It states the policy, and each probe with its result.</source>
        <translation>Ia menyatakan polisi, dan setiap ujian berserta hasilnya.</translation>
    </message>
    <message>
        <source>The key: %1</source>
        <translation>Kunci: %1</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Tidak ditandatangani</translation>
    </message>
    <message>
        <source>openssl can do the same without this product. The report has those commands.</source>
        <translation>openssl boleh melakukan perkara yang sama tanpa produk ini. Laporan mengandungi arahannya.</translation>
    </message>
    <message>
        <source>Save receipt and key (S)…</source>
        <translation>Simpan resit dan kunci (S)…</translation>
    </message>
    <message>
        <source>Export report (E)…</source>
        <translation>Eksport laporan (E)…</translation>
    </message>
</context>
<context>
    <name>arifos::ResultPanes</name>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Dapatan</translation>
    </message>
    <message>
        <source>The check finds nothing in this text.</source>
        <translation>Pemeriksaan tidak menemui apa-apa dalam teks ini.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Dapatan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>What the program did</source>
        <translation>Tindakan program</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Kali</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>Saksi</translation>
    </message>
    <message>
        <source>Denied calls and opened files appear here while the program runs.</source>
        <translation>Panggilan yang dihalang dan fail yang dibuka muncul di sini semasa program berjalan.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktiviti</translation>
    </message>
    <message>
        <source>Part of the output is folded.</source>
        <translation>Sebahagian output dilipat.</translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation>Simpan semua…</translation>
    </message>
    <message>
        <source>Nothing printed so far.</source>
        <translation>Belum ada apa-apa dicetak.</translation>
    </message>
    <message>
        <source>The program printed nothing. If it only defines things, add a case that calls them.</source>
        <translation>Program tidak mencetak apa-apa. Jika ia hanya mentakrifkan fungsi, tambah kes yang memanggilnya.</translation>
    </message>
    <message>
        <source>The program did not run.</source>
        <translation>Program tidak dijalankan.</translation>
    </message>
    <message>
        <source>Nothing was denied, and no file was opened.</source>
        <translation>Tiada apa-apa dihalang, dan tiada fail dibuka.</translation>
    </message>
    <message>
        <source>Repaired, at line %1 of the original: %2</source>
        <translation>Dibaiki, pada baris %1 teks asal: %2</translation>
    </message>
    <message>
        <source>Save all output</source>
        <translation>Simpan semua output</translation>
    </message>
    <message>
        <source>Output appears here as the program prints it.</source>
        <translation>Output muncul di sini semasa program mencetaknya.</translation>
    </message>
    <message>
        <source>- expected, + actual</source>
        <translation>- dijangka, + sebenar</translation>
    </message>
    <message>
        <source>All that it printed:</source>
        <translation>Semua yang dicetaknya:</translation>
    </message>
    <message>
        <source>Left out, at the answer&apos;s %1</source>
        <translation>Bahagian jawapan yang tidak diambil, pada %1</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>Program tidak mencetak apa-apa.</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Baharu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>B&amp;uka…</translation>
    </message>
    <message>
        <source>Open a program or an answer</source>
        <translation>Buka program atau jawapan</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Simpan seba&amp;gai…</translation>
    </message>
    <message>
        <source>&amp;Load cases…</source>
        <translation>&amp;Muatkan kes…</translation>
    </message>
    <message>
        <source>Load cases</source>
        <translation>Muatkan kes</translation>
    </message>
    <message>
        <source>Batch input (*.jsonl);;All files (*)</source>
        <translation>Input kelompok (*.jsonl);;Semua fail (*)</translation>
    </message>
    <message>
        <source>Save &amp;cases…</source>
        <translation>Simpan &amp;kes…</translation>
    </message>
    <message>
        <source>E&amp;xport report…</source>
        <translation>&amp;Eksport laporan…</translation>
    </message>
    <message>
        <source>Close &amp;tab</source>
        <translation>Tutu&amp;p tab</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Buat asal</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Buat &amp;semula</translation>
    </message>
    <message>
        <source>&amp;Paste answer</source>
        <translation>&amp;Tampal jawapan</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Cari…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Cari b&amp;erikutnya</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Cari sebe&amp;lumnya</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ganti…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Jalankan</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Henti</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Terima</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>T&amp;olak</translation>
    </message>
    <message>
        <source>Copy &amp;feedback</source>
        <translation>Salin &amp;maklum balas</translation>
    </message>
    <message>
        <source>&amp;Fit…</source>
        <translation>&amp;Padankan…</translation>
    </message>
    <message>
        <source>Find the tightest limits that the cases pass under</source>
        <translation>Cari had paling ketat yang masih meluluskan kes</translation>
    </message>
    <message>
        <source>Re&amp;play…</source>
        <translation>&amp;Ulang jalan…</translation>
    </message>
    <message>
        <source>Run the cases under this policy, and list each verdict that flips</source>
        <translation>Jalankan kes di bawah polisi ini, dan senaraikan setiap keputusan yang berubah</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zum &amp;masuk</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zum &amp;keluar</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>Saiz &amp;biasa</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Tab berikutnya</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Tab sebelumnya</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Output</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Dapatan</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktiviti</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Beza</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Save cases</source>
        <translation>Simpan kes</translation>
    </message>
    <message>
        <source>Rena&amp;me tab…</source>
        <translation>&amp;Namakan semula tab…</translation>
    </message>
    <message>
        <source>A&amp;dd case</source>
        <translation>T&amp;ambah kes</translation>
    </message>
    <message>
        <source>&amp;Keep as expected</source>
        <translation>Ja&amp;dikan jangkaan</translation>
    </message>
    <message>
        <source>Keep r&amp;un as case</source>
        <translation>Jadikan &amp;larian satu kes</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Pusingan sebelumnya</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Pusingan seterusnya</translation>
    </message>
    <message>
        <source>Look for calls that break the program</source>
        <translation>Cari panggilan yang menggagalkan program</translation>
    </message>
    <message>
        <source>Start at t&amp;his file</source>
        <translation>Mula pada fail &amp;ini</translation>
    </message>
    <message>
        <source>H&amp;old</source>
        <translation>Tan&amp;gguh</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Maklum balas</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Fail seterusnya</translation>
    </message>
    <message>
        <source>Next effect</source>
        <translation>Kesan seterusnya</translation>
    </message>
    <message>
        <source>This line&apos;s next values</source>
        <translation>Nilai seterusnya pada baris ini</translation>
    </message>
    <message>
        <source>This line&apos;s previous values</source>
        <translation>Nilai sebelumnya pada baris ini</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Teroka</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fail</translation>
    </message>
    <message>
        <source>E&amp;xplore further</source>
        <translation>Te&amp;roka lagi</translation>
    </message>
    <message>
        <source>Stop running these tests of earlier rounds? %1</source>
        <translation>Berhenti menjalankan ujian daripada pusingan terdahulu ini? %1</translation>
    </message>
    <message>
        <source>Let them go</source>
        <translation>Lepaskan</translation>
    </message>
    <message>
        <source>&amp;Move this answer</source>
        <translation>&amp;Alihkan jawapan ini</translation>
    </message>
    <message>
        <source>Make the last pasted answer a tab of its own, or a round of the tab that it was pasted into</source>
        <translation>Jadikan jawapan terakhir yang ditampal tab tersendiri, atau satu pusingan bagi tab tempat ia ditampal</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Tukar kepada UTF-8</translation>
    </message>
    <message>
        <source>&amp;Let the earlier tests go…</source>
        <translation>Le&amp;paskan ujian terdahulu…</translation>
    </message>
    <message>
        <source>Next code that never ran</source>
        <translation>Kod seterusnya yang tidak pernah berjalan</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Dunia</translation>
    </message>
    <message>
        <source>Open &amp;folder or repository…</source>
        <translation>Buka &amp;folder atau repositori…</translation>
    </message>
    <message>
        <source>Open a repository, or a program of several files</source>
        <translation>Buka repositori, atau program dengan beberapa fail</translation>
    </message>
    <message>
        <source>Run &amp;cases and tests again</source>
        <translation>Jalankan semula &amp;kes dan ujian</translation>
    </message>
    <message>
        <source>Do &amp;what the card offers</source>
        <translation>&amp;Buat apa yang ditawarkan kad</translation>
    </message>
    <message>
        <source>&amp;Next reason</source>
        <translation>&amp;Sebab seterusnya</translation>
    </message>
    <message>
        <source>&amp;Previous reason</source>
        <translation>Sebab s&amp;ebelumnya</translation>
    </message>
    <message>
        <source>The jail</source>
        <translation>Penjara</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Perubahan seterusnya</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Perubahan sebelumnya</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewCard</name>
    <message>
        <source>Jail</source>
        <translation>Penjara</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Ketetapan</translation>
    </message>
    <message>
        <source>Esc stops it.</source>
        <translation>Esc menghentikannya.</translation>
    </message>
    <message>
        <source>Reading the answer</source>
        <translation>Membaca jawapan</translation>
    </message>
    <message>
        <source>Looking for the program in it.</source>
        <translation>Mencari program di dalamnya.</translation>
    </message>
    <message>
        <source>As the policy declares</source>
        <translation>Menepati polisi</translation>
    </message>
    <message>
        <source>Not as the policy declares</source>
        <translation>Tidak menepati polisi</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>The program&apos;s own process reports tests and lines. A hostile program can forge them.</source>
        <translation>Proses program itu sendiri melaporkan ujian dan baris. Program berniat jahat boleh memalsukannya.</translation>
    </message>
    <message>
        <source>Can</source>
        <translation>Boleh</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fail</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Memeriksa…</translation>
    </message>
    <message>
        <source>%1 of %2 ran</source>
        <translation>%1 daripada %2 berjalan</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Teroka</translation>
    </message>
    <message>
        <source>%1 more:</source>
        <translation>%1 lagi:</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>Mutan</translation>
    </message>
    <message>
        <source>%1, not all whole</source>
        <translation>%1, bukan semuanya lengkap</translation>
    </message>
    <message>
        <source>Would</source>
        <translation>Akan</translation>
    </message>
    <message>
        <source>▲ Looser</source>
        <translation>▲ Lebih longgar</translation>
    </message>
    <message>
        <source>Also (F6)</source>
        <translation>Juga (F6)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Perubahan</translation>
    </message>
    <message>
        <source>self-reported</source>
        <translation>lapor sendiri</translation>
    </message>
    <message>
        <source>Reason %1 of %2: %3</source>
        <translation>Sebab %1 daripada %2: %3</translation>
    </message>
    <message>
        <source>%1, in code that never ran</source>
        <translation>%1, dalam kod yang tidak pernah berjalan</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewPage</name>
    <message>
        <source>Language</source>
        <translation>Bahasa program</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Periksa lagi</translation>
    </message>
    <message>
        <source>Run is off. %1</source>
        <translation>Program tidak boleh dijalankan. %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Each pasted answer is a round. Alt+Left and Alt+Right step through them.</source>
        <translation>Setiap jawapan yang ditampal ialah satu pusingan. Alt+Left dan Alt+Right beralih antaranya.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Disalin</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>%1, accepted</source>
        <translation>%1, diterima</translation>
    </message>
    <message>
        <source>%1, rejected</source>
        <translation>%1, ditolak</translation>
    </message>
    <message>
        <source>%1, on hold</source>
        <translation>%1, ditangguh</translation>
    </message>
    <message>
        <source>Paste a model&apos;s answer, or see an example:</source>
        <translation>Tampal jawapan model, atau lihat contoh:</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewSession</name>
    <message>
        <source>Nothing was decided: the program is still running.</source>
        <translation>Tiada ketetapan dibuat: program masih berjalan.</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewTab</name>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Input</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Kes</translation>
    </message>
    <message>
        <source>Cases (%1)</source>
        <translation>Kes (%1)</translation>
    </message>
    <message>
        <source>The program&apos;s files</source>
        <translation>Fail program</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Teroka</translation>
    </message>
    <message>
        <source>Add as a case</source>
        <translation>Tambah sebagai kes</translation>
    </message>
    <message>
        <source>The answer has a sample: %1.</source>
        <translation>Jawapan ini mempunyai sampel: %1.</translation>
    </message>
    <message>
        <source>It turns Files on, which is looser.</source>
        <translation>Ia menghidupkan Fail, yang lebih longgar.</translation>
    </message>
    <message>
        <source>Arguments and input files need Files on, which is looser than Supermax. No folder of yours becomes writable.</source>
        <translation>Argumen dan fail input memerlukan Fail dihidupkan, yang lebih longgar daripada Supermax. Tiada folder anda menjadi boleh ditulis.</translation>
    </message>
    <message>
        <source>Turn Files on</source>
        <translation>Hidupkan Fail</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Dunia</translation>
    </message>
</context>
<context>
    <name>arifos::ReviewTabs</name>
    <message>
        <source>Some unsaved work is damaged or from a newer release, and was left as it is: %1</source>
        <translation>Sebahagian kerja yang belum disimpan rosak atau daripada keluaran yang lebih baharu, dan tidak diusik: %1</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tutup tab</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Contoh: %1</translation>
    </message>
    <message>
        <source>The agent says, unchecked: %1</source>
        <translation>Kata ejen, tanpa disemak: %1</translation>
    </message>
    <message>
        <source>Rename tab</source>
        <translation>Namakan semula tab</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nama:</translation>
    </message>
    <message>
        <source>Close &quot;%1&quot;? Its rounds, its cases and any unsaved text go with it.</source>
        <translation>Tutup &quot;%1&quot;? Pusingan, kes dan teks yang belum disimpan akan turut hilang.</translation>
    </message>
    <message>
        <source>Unsaved work is not being kept. %1</source>
        <translation>Kerja yang belum disimpan tidak dapat dikekalkan. %1</translation>
    </message>
    <message>
        <source>This is round %1 of this program.</source>
        <translation>Ini pusingan %1 bagi program ini.</translation>
    </message>
    <message>
        <source>Move to a new tab (Ctrl+Shift+M)</source>
        <translation>Alihkan ke tab baharu (Ctrl+Shift+M)</translation>
    </message>
    <message>
        <source>This is a review of its own, apart from %1.</source>
        <translation>Ini semakan tersendiri, berasingan daripada %1.</translation>
    </message>
    <message>
        <source>Make it a round of that (Ctrl+Shift+M)</source>
        <translation>Jadikan pusingan baginya (Ctrl+Shift+M)</translation>
    </message>
    <message>
        <source>▲ The agent ran it under %1.</source>
        <translation>▲ Ejen menjalankannya di bawah %1.</translation>
    </message>
</context>
<context>
    <name>arifos::RunView</name>
    <message>
        <source>Case: %1</source>
        <translation>Kes: %1</translation>
    </message>
    <message>
        <source>Stale: the code or the policy has changed</source>
        <translation>Lapuk: kod atau polisi telah berubah</translation>
    </message>
    <message>
        <source>The run of the tests</source>
        <translation>Larian ujian</translation>
    </message>
    <message>
        <source>Not counted: the tests and cases say more</source>
        <translation>Tidak dikira: ujian dan kes lebih bermakna</translation>
    </message>
</context>
<context>
    <name>arifos::TestsPane</name>
    <message>
        <source>Test</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Ujian</translation>
    </message>
    <message>
        <source>Stale: the code or the policy has changed</source>
        <translation>Lapuk: kod atau polisi telah berubah</translation>
    </message>
    <message>
        <source>No tests were found in this program.</source>
        <translation>Tiada ujian ditemui dalam program ini.</translation>
    </message>
    <message>
        <source>Run finds the program&apos;s own tests: unittest, test functions, doctests and node:test.</source>
        <translation>Jalankan mencari ujian program itu sendiri: unittest, fungsi ujian, doctest dan node:test.</translation>
    </message>
    <message>
        <source>The program&apos;s own process reports these results.</source>
        <translation>Proses program itu sendiri yang melaporkan hasil ini.</translation>
    </message>
    <message>
        <source>The change fixes no test, and breaks none.</source>
        <translation>Perubahan ini tidak membaiki atau merosakkan sebarang ujian.</translation>
    </message>
</context>
<context>
    <name>arifos::WorldPane</name>
    <message>
        <source>made up</source>
        <translation>rekaan</translation>
    </message>
    <message>
        <source>Edit the world</source>
        <translation>Sunting dunia</translation>
    </message>
    <message>
        <source>By saving it, you vouch for these replies.</source>
        <translation>Dengan menyimpannya, anda menjamin balasan ini.</translation>
    </message>
    <message>
        <source>It would</source>
        <translation>Ia akan</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Under a policy with stand-ins, Run shows here what the program would do to services and to the host.</source>
        <translation>Di bawah polisi dengan pengganti, Jalankan menunjukkan di sini apa yang akan dilakukan program terhadap perkhidmatan dan hos.</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Dunia</translation>
    </message>
    <message>
        <source>Keep as case</source>
        <translation>Simpan sebagai kes</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Sunting…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Simpan…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Buka…</translation>
    </message>
    <message>
        <source>Vouch for this run&apos;s replies, and expect its requests and commands from now on</source>
        <translation>Jamin balasan larian ini, dan jangkakan permintaan dan perintahnya mulai sekarang</translation>
    </message>
    <message>
        <source>When all goes well</source>
        <translation>Apabila semuanya lancar</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Apabila %1</translation>
    </message>
    <message>
        <source>Case: %1</source>
        <translation>Kes: %1</translation>
    </message>
    <message>
        <source>Open a world, a HAR file or a cassette</source>
        <translation>Buka dunia, fail HAR atau kaset</translation>
    </message>
    <message>
        <source>Save the world</source>
        <translation>Simpan dunia</translation>
    </message>
</context>
</TS>
