<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Fact</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Kernel build</source>
        <translation>カーネルのビルド</translation>
    </message>
    <message>
        <source>Mitigation boot parameters</source>
        <translation>対策関連の起動パラメーター</translation>
    </message>
    <message>
        <source>Microcode</source>
        <translation>マイクロコード</translation>
    </message>
    <message>
        <source>BIOS</source>
        <translation>BIOS</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>マザーボード</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>ディストリビューション</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>ホスト名</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>アーキテクチャ</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>ソケット数</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>コア数</translation>
    </message>
    <message>
        <source>Logical CPUs</source>
        <translation>論理 CPU 数</translation>
    </message>
    <message>
        <source>Usable CPUs</source>
        <translation>使用可能な CPU 数</translation>
    </message>
    <message>
        <source>SMT</source>
        <translation>SMT</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>ガバナー</translation>
    </message>
    <message>
        <source>Turbo</source>
        <translation>ターボ</translation>
    </message>
    <message>
        <source>Power source</source>
        <translation>電源</translation>
    </message>
    <message>
        <source>Hypervisor</source>
        <translation>ハイパーバイザー</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Measured by</source>
        <translation>測定ツール</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Custom sample length</source>
        <translation>サンプル時間の指定</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>コンパイルオプション</translation>
    </message>
    <message>
        <source>C library</source>
        <translation>C ライブラリ</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>シェル</translation>
    </message>
    <message>
        <source>Locale of the tests</source>
        <translation>テストのロケール</translation>
    </message>
    <message>
        <source>Scratch file system</source>
        <translation>作業用ファイルシステム</translation>
    </message>
    <message>
        <source>BLAS</source>
        <translation>BLAS</translation>
    </message>
    <message>
        <source>BLAS kernel</source>
        <translation>BLAS の演算カーネル</translation>
    </message>
    <message>
        <source>Switched for the tests</source>
        <translation>テスト中の切り替え</translation>
    </message>
    <message>
        <source>Dhrystone and Whetstone variant</source>
        <translation>Dhrystone と Whetstone のビルド種別</translation>
    </message>
    <message>
        <source>Energy preference</source>
        <translation>電力と性能の設定 (EPP)</translation>
    </message>
    <message>
        <source>Platform profile</source>
        <translation>プラットフォームプロファイル</translation>
    </message>
    <message>
        <source>Frequency driver</source>
        <translation>周波数ドライバー</translation>
    </message>
    <message>
        <source>Lowest clock allowed</source>
        <translation>クロックの下限</translation>
    </message>
    <message>
        <source>Highest clock allowed</source>
        <translation>クロックの上限</translation>
    </message>
    <message>
        <source>Kind of core</source>
        <translation>コアの種類</translation>
    </message>
    <message>
        <source>Transparent huge pages</source>
        <translation>Transparent Huge Pages</translation>
    </message>
    <message>
        <source>Clock source</source>
        <translation>クロックソース</translation>
    </message>
    <message>
        <source>Idle driver</source>
        <translation>アイドルドライバー</translation>
    </message>
    <message>
        <source>Idle governor</source>
        <translation>アイドルガバナー</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>プリエンプション</translation>
    </message>
    <message>
        <source>BPF scheduler</source>
        <translation>BPF スケジューラー</translation>
    </message>
    <message>
        <source>Seccomp filters</source>
        <translation>seccomp フィルター</translation>
    </message>
    <message>
        <source>Other boot parameters</source>
        <translation>その他の起動パラメーター</translation>
    </message>
    <message>
        <source>Clock, as the kernel reported it</source>
        <translation>クロック (カーネルの報告値)</translation>
    </message>
    <message>
        <source>Clock, as measured</source>
        <translation>クロック (実測値)</translation>
    </message>
    <message>
        <source>CPU temperature</source>
        <translation>CPU 温度</translation>
    </message>
    <message>
        <source>CPU quota</source>
        <translation>CPU クォータ</translation>
    </message>
    <message>
        <source>Replacement for the utilities</source>
        <translation>コマンドの代替実装</translation>
    </message>
    <message>
        <source>Throw-away guest</source>
        <translation>使い捨てのゲスト</translation>
    </message>
    <message>
        <source>Host&apos;s kernel</source>
        <translation>ホストのカーネル</translation>
    </message>
    <message>
        <source>Host&apos;s kernel build</source>
        <translation>ホストのカーネルのビルド</translation>
    </message>
    <message>
        <source>Host&apos;s mitigation boot parameters</source>
        <translation>ホストの対策関連の起動パラメーター</translation>
    </message>
    <message>
        <source>Host&apos;s microcode</source>
        <translation>ホストのマイクロコード</translation>
    </message>
    <message>
        <source>Host&apos;s BIOS</source>
        <translation>ホストの BIOS</translation>
    </message>
    <message>
        <source>Host&apos;s mitigations</source>
        <translation>ホストの対策</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 is a damaged Mitibench run file (%2).</source>
        <translation>Mitibench の測定結果ファイル %1 が壊れています (%2)。</translation>
    </message>
    <message>
        <source>%1 has format version %2, which is newer than this Mitibench reads. Update Mitibench.</source>
        <translation>%1 の形式 (バージョン %2) は、この Mitibench では読み込めません。Mitibench を更新してください。</translation>
    </message>
    <message>
        <source>%1 is not named after the run in it. Import it instead of copying it here.</source>
        <translation>%1 のファイル名が、測定結果の ID と一致しません。このフォルダーにはコピーせず、インポートしてください。</translation>
    </message>
    <message>
        <source>“%1” is not the id or label of a saved run, nor a file. “mitibench-cli list” shows the saved runs.</source>
        <translation>「%1」に該当する測定結果 (ID、ラベル) もファイルもありません。保存済みの測定結果は「mitibench-cli list」で確認できます。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>A comparison needs two configurations. Runs with the same label count as one.</source>
        <translation>比較には 2 つの構成が必要です。同じラベルの測定結果は 1 つの構成として数えます。</translation>
    </message>
    <message>
        <source>A 2 × 2 needs four configurations, not %1.</source>
        <translation>2 × 2 には構成が 4 つ必要です (現在は %1 個)。</translation>
    </message>
    <message>
        <source>The runs share no test with the same copy count or LINPACK size. If a copy count is unknown, set it first.</source>
        <translation>並列数や LINPACK のサイズが一致するテストがありません。並列数が不明の場合は、先に設定してください。</translation>
    </message>
    <message>
        <source>A note must have the form KEY=VALUE, not “%1”.</source>
        <translation>メモは KEY=VALUE の形で指定してください (「%1」は使えません)。</translation>
    </message>
    <message>
        <source>Charts are drawn by the desktop program, but %1 did not run: %2</source>
        <translation>グラフの描画にはデスクトップ版が必要ですが、%1 を実行できませんでした: %2</translation>
    </message>
    <message>
        <source>The input is too large: the limit is 64 MiB.</source>
        <translation>入力が大きすぎます。上限は 64 MiB です。</translation>
    </message>
    <message>
        <source>%1 cannot be imported: its tests and baselines are not those of version 5.</source>
        <translation>%1 はインポートできません。テストと基準値がバージョン 5 と異なります。</translation>
    </message>
    <message>
        <source>Cannot tell whether the table holds results or index values. Say which with --values results or --values index.</source>
        <translation>表の数値が測定値かスコア (INDEX) かを判別できません。--values results または --values index で指定してください。</translation>
    </message>
    <message>
        <source>No separate mitigation evidence found. Looked for the output of spectre-meltdown-checker, lscpu, uname -a and grep over the vulnerabilities folder.</source>
        <translation>添付できる脆弱性対策の情報が見つかりません。spectre-meltdown-checker、lscpu、uname -a、vulnerabilities フォルダーに対する grep の出力を探しました。</translation>
    </message>
    <message>
        <source>The evidence describes more than one state of a machine. Attach only the part that belongs to the run.</source>
        <translation>マシンの複数の状態 (アップデートの前後など) の情報が含まれています。この測定結果に対応する部分だけを添付してください。</translation>
    </message>
    <message>
        <source>The evidence is from kernel %1, but the run is from %2.</source>
        <translation>この情報はカーネル %1 のものですが、測定結果のカーネルは %2 です。</translation>
    </message>
    <message>
        <source>The run already has results with copy count %1, so the unknown one must be another.</source>
        <translation>この測定結果にはすでに %1 並列の結果があります。不明な並列数には別の値を指定してください。</translation>
    </message>
    <message>
        <source>The copy counts are known, and cannot be changed.</source>
        <translation>並列数は判明しているため、変更できません。</translation>
    </message>
    <message>
        <source>The test stopped on an error: %1</source>
        <translation>テストがエラーで停止しました: %1</translation>
    </message>
    <message>
        <source>The test computed a wrong result (%1).</source>
        <translation>テストの計算結果が正しくありません (%1)。</translation>
    </message>
    <message>
        <source>%1 ended without a result: %2</source>
        <translation>%1 が結果を返さずに終了しました: %2</translation>
    </message>
    <message>
        <source>The test gave no answer within %1 s and was stopped.</source>
        <translation>テストが %1 秒以内に応答しなかったため、停止しました。</translation>
    </message>
    <message>
        <source>N = %1 needs %2 MiB of memory, but only %3 MiB is free. Choose a smaller size.</source>
        <translation>N = %1 には %2 MiB のメモリが必要ですが、空きは %3 MiB です。より小さいサイズを指定してください。</translation>
    </message>
    <message>
        <source>The tests were built with a sanitizer, so these numbers are invalid.</source>
        <translation>テストがサニタイザー付きでビルドされているため、この数値は無効です。</translation>
    </message>
    <message>
        <source>UnixBench %1 has its own tests and index, and is not comparable with version 5 or later.</source>
        <translation>UnixBench %1 はテストもスコアの算出方法も独自のため、バージョン 5 以降とは比較できません。</translation>
    </message>
    <message>
        <source>The index of %1 is printed as %2, but its result gives %3, which is used.</source>
        <translation>%1 のスコアは %2 と記載されていますが、測定値から計算すると %3 です。計算した値を使います。</translation>
    </message>
    <message>
        <source>%1 is %2 in the index table, but %3 in the results above it, which is used.</source>
        <translation>%1 の値は、スコアの表では %2 ですが、その上の測定値の欄では %3 です。後者を使います。</translation>
    </message>
    <message>
        <source>The score is printed as %1, but the results give %2, which is used.</source>
        <translation>総合スコアは %1 と記載されていますが、測定値から計算すると %2 です。計算した値を使います。</translation>
    </message>
    <message>
        <source>At N = %1 the log prints %2 GFLOPS, but its other figures give %3.</source>
        <translation>N = %1 はログに %2 GFLOPS と記載されていますが、ほかの数値から計算すると %3 です。</translation>
    </message>
    <message>
        <source>The sides also differ in: %1. That alone can change the scores.</source>
        <translation>次の点も異なります: %1。これだけでもスコアは変わることがあります。</translation>
    </message>
    <message>
        <source>LINPACK ran on %1 threads on one side and on %2 on the other.</source>
        <translation>LINPACK のスレッド数が異なります (%1 と %2)。</translation>
    </message>
    <message>
        <source>The kernel jumps from the %1 series to %2, so much more than mitigations changed.</source>
        <translation>カーネルが %1 系から %2 系に変わっているため、対策以外にも多くの違いがあります。</translation>
    </message>
    <message>
        <source>Samples of %1 differ %2-fold within one run. The overall figure is %3 with it and %4 without.</source>
        <translation>「%1」のサンプルには、1 回の測定の中で %2 倍の開きがあります。総合スコアは、このテストを含めると %3、除くと %4 です。</translation>
    </message>
    <message>
        <source>Samples of %1 differ %2-fold within one run, so their mean says little.</source>
        <translation>「%1」のサンプルには、1 回の測定の中で %2 倍の開きがあるため、平均値はあまり参考になりません。</translation>
    </message>
    <message>
        <source>The machine was busy: other programs used %1 of %2 CPUs during the run.</source>
        <translation>測定中、マシンの負荷が高くなっていました (ほかのプログラムが %2 CPU のうち %1 CPU 分を使用)。</translation>
    </message>
    <message>
        <source>The machine was busy at the start: load average %1 on %2 CPUs.</source>
        <translation>開始時に、マシンの負荷が高くなっていました (CPU 数 %2 に対してロードアベレージ %1)。</translation>
    </message>
    <message>
        <source>The hypervisor gave %1 of the CPU time to others during the run.</source>
        <translation>測定中、ハイパーバイザーが CPU 時間の %1 をほかのゲストなどに割り当てていました (steal)。</translation>
    </message>
    <message>
        <source>Running on battery power can lower the speed.</source>
        <translation>バッテリー駆動では速度が下がることがあります。</translation>
    </message>
    <message>
        <source>The two changes interact: %1 is expected overall if they are independent, but %2 was measured.</source>
        <translation>2 つの変更が互いに影響しています。独立なら総合スコアは %1 になるはずですが、実測では %2 でした。</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same kernel, and nothing else that was recorded differs. Was the update applied?</source>
        <translation>「%1」と「%2」はカーネルが同じで、記録されたほかの項目にも違いがありません。アップデートが適用されているか確認してください。</translation>
    </message>
    <message>
        <source>The table is cut off here, so results may be missing.</source>
        <translation>表がここで途切れているため、結果が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>Skipped, though it looks like a result: “%1”</source>
        <translation>結果の行のようですが、読み飛ばしました: 「%1」</translation>
    </message>
    <message>
        <source>The trials of one size have different settings. The value is their average, not the best.</source>
        <translation>同じサイズでも試行ごとに設定が異なります。値は最高値ではなく平均値です。</translation>
    </message>
    <message>
        <source>The table does not say what its numbers are. By their sizes they are results, and were read so.</source>
        <translation>表に数値の種類が書かれていません。数値の大きさから測定値と判断して読み込みました。</translation>
    </message>
    <message>
        <source>The table does not say what its numbers are. By their sizes they are index values, and were read so.</source>
        <translation>表に数値の種類が書かれていません。数値の大きさからスコアと判断して読み込みました。</translation>
    </message>
    <message>
        <source>Left out, also from the overall figure, because a side has no result: %1.</source>
        <translation>一方の構成に結果がないため、比較と総合スコアから除外しました: %1。</translation>
    </message>
    <message>
        <source>Left out because only one side has them: the results with copy count %1.</source>
        <translation>一方の構成にしかないため、並列数 %1 の結果を除外しました。</translation>
    </message>
    <message>
        <source>The run did not finish, so it has fewer samples.</source>
        <translation>測定が完了していないため、サンプルが少なくなっています。</translation>
    </message>
    <message>
        <source>%1 hardly enters the kernel, yet is at %2. The machine drifted, or its clock or microcode changed.</source>
        <translation>カーネルをほとんど使わない「%1」が、基準の %2 になっています。マシンの状態の変動か、クロックやマイクロコードの変更が考えられます。</translation>
    </message>
    <message>
        <source>The machine is busy at the start: other programs use %1 of %2 CPUs.</source>
        <translation>マシンの負荷が高くなっています (開始時点で、ほかのプログラムが %2 CPU のうち %1 CPU 分を使用)。</translation>
    </message>
    <message>
        <source>The machine was suspended during a sample of %1. That sample was discarded and taken again.</source>
        <translation>「%1」の測定中にマシンがサスペンドしました。そのサンプルは破棄し、取り直しました。</translation>
    </message>
    <message>
        <source>LINPACK at N = %1 was left out: it would not fit the preset&apos;s time on this machine.</source>
        <translation>このマシンではプリセットの時間に収まらないため、LINPACK の N = %1 を省略しました。</translation>
    </message>
    <message>
        <source>The column “%1” holds ratios or differences, and was left out.</source>
        <translation>列「%1」は比率または差のため、除外しました。</translation>
    </message>
    <message>
        <source>This mitigation evidence was left out: it is of another kernel, or does not show which run it belongs to.</source>
        <translation>この脆弱性対策の情報は、カーネルが異なるか、どの測定結果のものか判別できないため、除外しました。</translation>
    </message>
    <message>
        <source>Already saved as “%1”; no duplicate was made.</source>
        <translation>すでに「%1」として保存されているため、追加しませんでした。</translation>
    </message>
    <message>
        <source>Cannot tell whether “%1” has decimals or thousands. Write the table without thousands separators, or give one number one decimal place.</source>
        <translation>「%1」の区切りが小数点か桁区切りかを判別できません。桁区切りを外すか、いずれかの数値を小数第 1 位まで書いてください。</translation>
    </message>
    <message>
        <source>The solution at N = %1 failed its residual check, so its speed is not scored.</source>
        <translation>N = %1 の解が残差の検査に合格しなかったため、その速度はスコアに含めません。</translation>
    </message>
    <message>
        <source>%1 has a result of 0, which is not scored.</source>
        <translation>「%1」は結果が 0 のため、スコアに含めません。</translation>
    </message>
    <message>
        <source>The block with copy count %1 is empty. UnixBench 5.1.3 silently skips all tests if it exceeds 16.</source>
        <translation>%1 並列のブロックが空です。UnixBench 5.1.3 は、16 並列を超えると何も表示せずにすべてのテストを省略します。</translation>
    </message>
    <message>
        <source>No slowdown of %1 or more is confirmed, but the runs cannot rule one out either.</source>
        <translation>%1 以上の性能低下は確認できませんでしたが、この測定結果では、ないとも言い切れません。</translation>
    </message>
    <message>
        <source>Samples were cut to under a third of their length to keep the time limit. A longer preset avoids that.</source>
        <translation>制限時間に収めるため、サンプル時間を本来の 3 分の 1 未満に短縮しました。測定時間の長いプリセットを使うと避けられます。</translation>
    </message>
    <message>
        <source>%1 cannot be switched: this kernel, or the sandbox, offers no control for it. On x86 it came with Linux 4.17 for SSBD and 4.20 for IBPB.</source>
        <translation>%1 は切り替えられません。このカーネルまたはサンドボックスには切り替える機能がありません。x86 では、SSBD は Linux 4.17 以降、IBPB は 4.20 以降が必要です。</translation>
    </message>
    <message>
        <source>%1 cannot be switched: this CPU does not need it, so it costs nothing here.</source>
        <translation>%1 は切り替えられません。この CPU には不要なため、コストもかかっていません。</translation>
    </message>
    <message>
        <source>%1 cannot be switched: it is off for all processes, by a boot parameter or because the CPU, its microcode or the hypervisor does not offer it. Where it is offered, booting with %2 makes it switchable.</source>
        <translation>%1 は切り替えられません。起動パラメーターの指定により、または CPU、マイクロコード、ハイパーバイザーが対応していないため、全プロセスで無効です。対応している場合は、起動パラメーター %2 で切り替え可能になります。</translation>
    </message>
    <message>
        <source>%1 cannot be switched: it is on for all processes. Booting with %2 makes it switchable, but leaves programs unprotected unless they ask for it.</source>
        <translation>%1 は切り替えられません。全プロセスで有効になっています。起動パラメーター %2 で切り替え可能になりますが、自ら要求しないプログラムは保護されなくなります。</translation>
    </message>
    <message>
        <source>%1 cannot be switched: it is locked on for this process, as by the seccomp filter of a container or Flatpak. Start Mitibench outside that, or boot with %2.</source>
        <translation>%1 は切り替えられません。コンテナーや Flatpak の seccomp フィルターなどにより、このプロセスでは有効に固定されています。その外で Mitibench を実行するか、起動パラメーター %2 を指定してください。</translation>
    </message>
    <message>
        <source>The mitigation did not switch (%1).</source>
        <translation>対策が切り替わりませんでした (%1)。</translation>
    </message>
    <message>
        <source>The command exited with status %1. The end of its output: “%2”</source>
        <translation>コマンドが終了ステータス %1 で終了しました。出力の末尾: 「%2」</translation>
    </message>
    <message>
        <source>The command was stopped at its time limit of %1 s. The end of its output: “%2”</source>
        <translation>コマンドが制限時間 (%1 秒) に達したため、停止しました。出力の末尾: 「%2」</translation>
    </message>
    <message>
        <source>This CPU does not have %1, or it is turned off.</source>
        <translation>%1 は、この CPU が対応していないか、無効になっています。</translation>
    </message>
    <message>
        <source>It needs two CPUs, but only one can be used.</source>
        <translation>CPU が 2 個必要ですが、1 個しか使用できません。</translation>
    </message>
    <message>
        <source>Not comparable, because the test itself changed between two versions of Mitibench: %1.</source>
        <translation>Mitibench のバージョン間でテストそのものが変更されたため、比較できません: %1。</translation>
    </message>
    <message>
        <source>IBPB is fixed on this machine, so only STIBP is switched.</source>
        <translation>このマシンでは IBPB が固定されているため、STIBP だけを切り替えます。</translation>
    </message>
    <message>
        <source>Your commands run inside the Flatpak sandbox, with its programs and files and not the host&apos;s.</source>
        <translation>コマンドは Flatpak のサンドボックス内で実行され、ホストではなくサンドボックスのプログラムとファイルを使います。</translation>
    </message>
    <message>
        <source>The runs have nothing to show in this chart. Choose another kind, test or panel.</source>
        <translation>このグラフに表示できる結果がありません。グラフの種類、テスト、または表示するグラフを変更してください。</translation>
    </message>
    <message>
        <source>%1 × %2 is too small to keep every row readable. That takes %3 × %4. Choose a larger size, the height to fit, or a single chart.</source>
        <translation>%1 × %2 では、すべての行を読める大きさで表示できません。%3 × %4 が必要です。サイズを大きくするか、高さを自動にするか、グラフを 1 つだけ選んでください。</translation>
    </message>
    <message>
        <source>A PNG of %1 × %2 pixels is too large. Choose a single chart, 1×, or SVG.</source>
        <translation>%1 × %2 ピクセルの PNG は大きすぎます。グラフを 1 つだけ選ぶか、等倍または SVG にしてください。</translation>
    </message>
    <message>
        <source>No Japanese font is installed. Install fonts-noto-cjk (Debian, Ubuntu), google-noto-sans-cjk-fonts (Fedora) or noto-fonts-cjk (Arch), and start Mitibench again.</source>
        <translation>日本語フォントがありません。fonts-noto-cjk (Debian、Ubuntu)、google-noto-sans-cjk-fonts (Fedora)、または noto-fonts-cjk (Arch) をインストールして、Mitibench を起動し直してください。</translation>
    </message>
    <message>
        <source>Another Mitibench is measuring. A second run would spoil both, so wait for it or cancel it.</source>
        <translation>別の Mitibench が測定中です。同時に測定すると両方の結果が乱れるため、終了を待つか、そちらを中止してください。</translation>
    </message>
    <message>
        <source>%1 is too large for a run: the limit is 256 MiB.</source>
        <translation>%1 は測定結果ファイルとして大きすぎます。上限は 256 MiB です。</translation>
    </message>
    <message>
        <source>%1 was killed, by somebody or by the kernel for lack of memory.</source>
        <translation>%1 が強制終了されました。外部から kill されたか、メモリ不足でカーネルに止められた可能性があります。</translation>
    </message>
    <message>
        <source>%1 was paused by a signal, which spoils the sample.</source>
        <translation>%1 がシグナルで一時停止されたため、正しく測定できませんでした。</translation>
    </message>
    <message>
        <source>“%1” is not the id or label of a saved run. “mitibench-cli list” shows the saved runs.</source>
        <translation>「%1」という ID やラベルの測定結果はありません。保存済みの測定結果は「mitibench-cli list」で確認できます。</translation>
    </message>
    <message>
        <source>The runs labelled “%1” differ in kernel, mitigations, notes, machine or method, or their copy count is unknown, so they are not pooled.</source>
        <translation>ラベル「%1」の測定結果は、カーネル、対策、メモ、マシン、測定方法のいずれかが異なるか、並列数が不明なため、まとめずに扱います。</translation>
    </message>
    <message>
        <source>The run %1 is still being measured. Try again when it has ended.</source>
        <translation>%1 はまだ測定中です。終了してからやり直してください。</translation>
    </message>
    <message>
        <source>The run would replace %1, which cannot be opened. Move that file away, and import again.</source>
        <translation>保存先の %1 には、開けないファイルがすでにあります。そのファイルを別の場所に移してから、インポートし直してください。</translation>
    </message>
    <message>
        <source>What was finished is saved in %1 instead. Import it from there.</source>
        <translation>完了した分は、代わりに %1 に保存しました。そこからインポートしてください。</translation>
    </message>
    <message>
        <source>What was finished could not be saved in %1 either. The last samples are not saved.</source>
        <translation>完了した分は %1 にも保存できませんでした。直近のサンプルは保存されていません。</translation>
    </message>
    <message>
        <source>The run is too large to be saved (%1). The limits are 1,000 notes, 256 different copy counts, 10,000 results, and 10,000 characters in a label, name or comment.</source>
        <translation>この測定結果は大きすぎるため、保存できません (%1)。上限は、メモが 1,000 件、並列数が 256 通り、結果が 10,000 件、ラベル・名前・コメントが 10,000 文字です。</translation>
    </message>
    <message>
        <source>The saved run “%1” has the same id, %2, but other results. Both are left as they are. To keep this one too, change the id in its file.</source>
        <translation>保存済みの測定結果「%1」と ID (%2) が同じですが、結果が異なります。どちらも変更していません。この測定結果も保存するには、ファイル内の id を変更してください。</translation>
    </message>
    <message>
        <source>These machines stand out from the others: %1.</source>
        <translation>次のマシンは、ほかのマシンと結果が大きく異なります: %1。</translation>
    </message>
    <message>
        <source>The saved value is used, but its samples give another: %1.</source>
        <translation>次のテストは、保存された値がサンプルから求めた値と一致しません。保存された値を使います: %1。</translation>
    </message>
    <message>
        <source>The saved run keeps its own notes and comment where the file has others. Not taken over: %1</source>
        <translation>ファイルと内容が異なるメモやコメントは、保存済みのものを残しました。取り込まなかった内容: %1</translation>
    </message>
    <message>
        <source>%1 is the file of a saved run, and is left as it is. Export to another folder.</source>
        <translation>%1 は保存済みの測定結果のファイルなので、上書きしません。別のフォルダーにエクスポートしてください。</translation>
    </message>
    <message>
        <source>“%1” was not interrupted, so there is nothing to finish.</source>
        <translation>「%1」は中断されていないため、再開する必要はありません。</translation>
    </message>
    <message>
        <source>“%1” was saved without its plan, so it cannot be finished. Measure again.</source>
        <translation>「%1」には測定の設定が保存されていないため、再開できません。測定し直してください。</translation>
    </message>
    <message>
        <source>“%1” is of another boot or machine, so it cannot be finished here. Measure again.</source>
        <translation>「%1」は再起動前または別のマシンで測定したものなので、再開できません。測定し直してください。</translation>
    </message>
    <message>
        <source>“%1” cannot be finished, because this has changed since it started: %2.</source>
        <translation>測定の開始後に次の項目が変わったため、「%1」は再開できません: %2。</translation>
    </message>
    <message>
        <source>“%1” cannot be finished, because another version of Mitibench started it. Measure again.</source>
        <translation>「%1」は別のバージョンの Mitibench で開始されたため、再開できません。測定し直してください。</translation>
    </message>
    <message>
        <source>Failed in some of the runs, which are left out for it: %1.</source>
        <translation>次のテストは一部の測定で失敗したため、その測定結果を除いて比較しています: %1。</translation>
    </message>
    <message>
        <source>A run that was cancelled early has too few samples, and is left out for: %1.</source>
        <translation>早い段階で中止した測定結果はサンプルが少ないため、次のテストの比較から除外しました: %1。</translation>
    </message>
    <message>
        <source>Left out because only one side has them: the machines %1.</source>
        <translation>一方の構成にしかないため、次のマシンを除外しました: %1。</translation>
    </message>
    <message>
        <source>The sides have no machine in common, so each machine counts as a boot. A loss on one of them can be missed.</source>
        <translation>両方の構成に共通するマシンがないため、各マシンを 1 回の起動として扱います。1 台だけの性能低下は見落とすことがあります。</translation>
    </message>
    <message>
        <source>Cannot run on either side: %1.</source>
        <translation>どちらの構成でも実行できません: %1。</translation>
    </message>
    <message>
        <source>The command “%1” ended while work that it had started went on, and that work is not timed. /bin/sh takes “&amp;&gt;” for “&amp;”: write “&gt;FILE 2&gt;&amp;1”, or end the command with “wait”.</source>
        <translation>コマンド「%1」は、開始した処理が続いている間に終了しました。残りの処理の時間は測定に含まれません。/bin/sh は「&amp;&gt;」を「&amp;」(バックグラウンド実行) と解釈します。「&gt;FILE 2&gt;&amp;1」と書くか、コマンドの最後に「wait」を付けてください。</translation>
    </message>
    <message>
        <source>The command “%1” takes hardly longer than the start of /bin/sh, which is timed with it. Give it more work.</source>
        <translation>コマンド「%1」の実行時間は、測定に含まれる /bin/sh の起動時間とほとんど変わりません。処理量を増やしてください。</translation>
    </message>
    <message>
        <source>A run never had a CPU core to itself for long enough, as under an emulator or on a crowded host. Its tests have no steady figure, so they are judged by their plain averages.</source>
        <translation>CPU コアを十分な時間占有できなかった測定結果があります。エミュレーター上や負荷の高いホストなどで起こります。その測定結果には定常値がないため、テストは平均値で判定します。</translation>
    </message>
    <message>
        <source>The reference loops themselves ran at another speed on the two sides, as with another CPU or a change to SMT, STIBP or SSBD. So the tests are judged by their plain averages.</source>
        <translation>参照ループ自体の速度が 2 つの構成で異なるため、テストは平均値で判定します。CPU が異なる場合や、SMT、STIBP、SSBD の設定を変えた場合などに起こります。</translation>
    </message>
    <message>
        <source>Mitibench has no reference loops for this kind of CPU, so the tests are judged by their plain averages.</source>
        <translation>Mitibench にはこの種類の CPU 用の参照ループがないため、テストは平均値で判定します。</translation>
    </message>
    <message>
        <source>This report of spectre-meltdown-checker is no evidence: it was made from mocked values, or without looking at the running kernel. Run the checker on the machine itself, in its default mode.</source>
        <translation>この spectre-meltdown-checker の出力は、モックの値を使っているか、実行中のカーネルを調べていないため、根拠になりません。対象のマシン上で、デフォルトのモードで実行してください。</translation>
    </message>
    <message>
        <source>This report of spectre-meltdown-checker is in format %1, which this Mitibench cannot read. Use the output of lscpu.</source>
        <translation>この spectre-meltdown-checker の出力は形式 %1 で、この Mitibench では読み込めません。lscpu の出力を使ってください。</translation>
    </message>
    <message>
        <source>LINPACK uses only %1 of %2 CPUs, because this OpenBLAS is built for no more threads. Install its threaded build, such as libopenblas0-pthread or openblas-threads.</source>
        <translation>この OpenBLAS はこれ以上のスレッドに対応していないため、LINPACK は %2 個の CPU のうち %1 個しか使いません。libopenblas0-pthread や openblas-threads など、スレッド対応版をインストールしてください。</translation>
    </message>
    <message>
        <source>In a LINPACK trial, %1 threads got only %2 of the CPUs, so its score is too low. Other programs were in the way, or something bound the threads.</source>
        <translation>LINPACK の試行で、%1 スレッドが CPU を %2 個しか使えなかったため、スコアが低く出ています。ほかのプログラムが動いていたか、スレッドが特定の CPU に固定されていました。</translation>
    </message>
    <message>
        <source>Sleep could not be held off: neither the desktop portal nor logind granted it. If this machine suspends by itself, turn that off while it measures.</source>
        <translation>デスクトップポータルにも logind にも許可されず、スリープを抑止できませんでした。自動でサスペンドするマシンでは、測定中はその設定を無効にしてください。</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same kernel, and nothing else that was recorded differs. If the change was outside, as on the host of a virtual machine, record it as a note, such as host-kernel=6.12.</source>
        <translation>「%1」と「%2」はカーネルが同じで、記録されたほかの項目にも違いがありません。仮想マシンのホストなど、外部を変更した場合は、host-kernel=6.12 のようなメモとして記録してください。</translation>
    </message>
    <message>
        <source>The copy count is not stated. Edit the run to set it.</source>
        <translation>並列数が記載されていません。測定結果を編集して設定してください。</translation>
    </message>
    <message>
        <source>%1 dominates the overall figure: %2 with it, %3 without.</source>
        <translation>1 つのテストが総合スコアを左右しています。「%1」を含めると %2、除くと %3 です。</translation>
    </message>
    <message>
        <source>These tests pay a cost that comes only now and then, more on one side than on the other. A steady figure leaves that out, so their intervals were widened: %1.</source>
        <translation>次のテストは、ときどきしか生じないコストが一方の構成で大きくなっています。このコストは定常値に含まれないため、信頼区間を広げました: %1。</translation>
    </message>
    <message>
        <source>These tests stalled more on one side than on the other, and other programs and the hypervisor do not explain it. So their intervals were widened: %1.</source>
        <translation>次のテストは、一方の構成で処理が止まることが多く、ほかのプログラムやハイパーバイザーの影響では説明できないため、信頼区間を広げました: %1。</translation>
    </message>
    <message>
        <source>The means of these tests changed by more than their steady figures did, so their intervals were widened: %1.</source>
        <translation>次のテストは、平均値の変化が定常値の変化より大きいため、信頼区間を広げました: %1。</translation>
    </message>
    <message>
        <source>No results found. Looked for UnixBench&apos;s reports and tables, for the output of LINPACK, HPL, lmbench, sysbench, Phoronix Test Suite, stress-ng, hackbench, perf bench, hyperfine, Google Benchmark, mmtests and the kernel test robot, and for Mitibench run files.</source>
        <translation>結果が見つかりません。UnixBench のレポートと表、LINPACK、HPL、lmbench、sysbench、Phoronix Test Suite、stress-ng、hackbench、perf bench、hyperfine、Google Benchmark、mmtests、kernel test robot の出力、Mitibench の測定結果ファイルを探しました。</translation>
    </message>
    <message>
        <source>This looks like a benchmark&apos;s output, but it is cut off or damaged: no result can be read.</source>
        <translation>ベンチマークの出力のようですが、途中で切れているか壊れており、結果を読み取れません。</translation>
    </message>
    <message>
        <source>The table has only ratios or differences. Importing needs the results or index values themselves.</source>
        <translation>この表には比率や差しかありません。インポートには測定値またはスコアそのものが必要です。</translation>
    </message>
    <message>
        <source>The input is too large: the limit is 5,000 runs or tables. Split it.</source>
        <translation>入力が大きすぎます。測定結果または表は 5,000 件までです。分割してください。</translation>
    </message>
    <message>
        <source>The input is too large: the limit is 5 million lines.</source>
        <translation>入力が大きすぎます。上限は 500 万行です。</translation>
    </message>
    <message>
        <source>For %1 the table prints a ratio or a difference of %2, but its numbers give %3. One of them is mistyped.</source>
        <translation>%1 の比率または差は %2 と書かれていますが、表の数値から計算すると %3 です。どちらかに誤記があります。</translation>
    </message>
    <message>
        <source>The column “%1” was left out: nothing shows whether it holds results or index values.</source>
        <translation>列「%1」は、測定値かスコアかを判別できないため除外しました。</translation>
    </message>
    <message>
        <source>This table was left out: nothing shows whether its commas and points mark decimals or thousands.</source>
        <translation>この表は、カンマとピリオドが小数点か桁区切りかを判別できないため除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out: nothing shows whether higher or lower is faster.</source>
        <translation>「%1」は、値が大きいほど速いのか小さいほど速いのかを判別できないため除外しました。</translation>
    </message>
    <message>
        <source>“%1” was left out: it failed, or has no single figure.</source>
        <translation>「%1」は、失敗しているか単一の値を持たないため除外しました。</translation>
    </message>
    <message>
        <source>Further warnings of these kinds: %1</source>
        <translation>同じ種類の注意がほかに %1 件あります。</translation>
    </message>
    <message>
        <source>“%1” was read as %2.</source>
        <translation>「%1」は %2 として読み取りました。</translation>
    </message>
    <message>
        <source>The column “%1” holds no result of UnixBench, and was left out.</source>
        <translation>列「%1」は、UnixBench の結果ではないため除外しました。</translation>
    </message>
    <message>
        <source>Rows that are no results were left out. Their number is %1: %2</source>
        <translation>結果ではない %1 行を除外しました: %2</translation>
    </message>
    <message>
        <source>This holds mitigation evidence, but no benchmark results. Attach it to a saved run, by editing that run.</source>
        <translation>脆弱性対策の情報はありますが、ベンチマークの結果がありません。保存済みの測定結果を編集して、添付してください。</translation>
    </message>
    <message>
        <source>These commands have one name, but differ between the sides in their text or their folder: %1.</source>
        <translation>同じ名前でも、構成によってコマンドまたは実行フォルダーが異なります: %1。</translation>
    </message>
    <message>
        <source>Left out, because the same numbers stand elsewhere in the text: %1.</source>
        <translation>同じ数値がほかの箇所にもあるため、除外しました: %1。</translation>
    </message>
    <message>
        <source>Tests that come several times, such as “%1”, were taken as samples of one configuration.</source>
        <translation>「%1」など、複数回あるテストは、同じ構成のサンプルとして扱いました。</translation>
    </message>
    <message>
        <source>This needs Mitibench installed from a native package, not the Flatpak or a build folder.</source>
        <translation>Flatpak やビルドフォルダーではなく、ネイティブパッケージでインストールした Mitibench が必要です。</translation>
    </message>
    <message>
        <source>This needs a machine that runs systemd.</source>
        <translation>systemd が動作しているマシンが必要です。</translation>
    </message>
    <message>
        <source>This machine was not started by %1.</source>
        <translation>このマシンは %1 から起動されていません。</translation>
    </message>
    <message>
        <source>GRUB&apos;s folder is on %1, where GRUB cannot clear a request for one boot. The machine would not return to its normal boot by itself.</source>
        <translation>GRUB のフォルダーが %1 上にあり、GRUB は 1 回限りの起動要求を消去できません。このままでは通常の起動に自動では戻りません。</translation>
    </message>
    <message>
        <source>%1 does not read custom.cfg, or does not clear a request for one boot.</source>
        <translation>%1 は custom.cfg を読み込まないか、1 回限りの起動要求を消去しません。</translation>
    </message>
    <message>
        <source>kexec is not installed, or this kernel forbids it.</source>
        <translation>kexec がインストールされていないか、このカーネルでは禁止されています。</translation>
    </message>
    <message>
        <source>systemd-boot has no entry for %1 that takes another command line. A unified kernel image may ignore one.</source>
        <translation>systemd-boot に、別のコマンドラインを指定できる %1 のエントリーがありません。統合カーネルイメージ (UKI) は指定を無視することがあります。</translation>
    </message>
    <message>
        <source>An added boot entry would become the default. Set a default in loader.conf that names your own entries only.</source>
        <translation>起動エントリーを追加すると、それがデフォルトになってしまいます。loader.conf の default に、自分のエントリーだけに一致する値を設定してください。</translation>
    </message>
    <message>
        <source>Something else has already chosen the next boot. Reboot first.</source>
        <translation>次回の起動先が、すでにほかのツールなどで指定されています。先に再起動してください。</translation>
    </message>
    <message>
        <source>This boot was made for an experiment. Reboot first, to get the normal one.</source>
        <translation>現在は実験用に起動しています。先に再起動して通常の起動に戻してください。</translation>
    </message>
    <message>
        <source>An experiment is already under way on this machine. Let it finish, or cancel it.</source>
        <translation>このマシンではすでに実験が進行中です。終了を待つか、中止してください。</translation>
    </message>
    <message>
        <source>The kernel “%1” is not installed. These are: %2.</source>
        <translation>カーネル「%1」はインストールされていません。インストール済み: %2。</translation>
    </message>
    <message>
        <source>mitibench-boot does not accept “%1”.</source>
        <translation>mitibench-boot は「%1」を受け付けません。</translation>
    </message>
    <message>
        <source>An experiment has from 1 to %1 boots.</source>
        <translation>実験の起動回数は 1～%1 回です。</translation>
    </message>
    <message>
        <source>Others than root can change %1, so the program in it must not run as root at each boot.</source>
        <translation>%1 は root 以外でも変更できるため、その中のプログラムを起動のたびに root で実行することはできません。</translation>
    </message>
    <message>
        <source>This needs an administrator&apos;s rights, which were not given. %1</source>
        <translation>管理者の権限が必要ですが、許可されませんでした。%1</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 が失敗しました: %2</translation>
    </message>
    <message>
        <source>Boot %1, of the kernel %2, did not come up. It is not tried again.</source>
        <translation>%1 回目の起動 (カーネル %2) に失敗しました。再試行はしません。</translation>
    </message>
    <message>
        <source>It was interrupted from outside, as by a power cut, a crash or another reboot.</source>
        <translation>電源断、クラッシュ、予定外の再起動などにより中断されました。</translation>
    </message>
    <message>
        <source>Choose a mitigation, another kernel, or both.</source>
        <translation>対策、別のカーネル、またはその両方を選んでください。</translation>
    </message>
    <message>
        <source>The kernel reports no mitigation that is on, so there is nothing to turn off.</source>
        <translation>カーネルの報告では有効な対策がないため、無効にできるものがありません。</translation>
    </message>
    <message>
        <source>No mitigation for %1 is on in this boot, so there is nothing to turn off.</source>
        <translation>現在は %1 の対策が有効ではないため、無効にできるものがありません。</translation>
    </message>
    <message>
        <source>On this machine, no boot parameter turns off the mitigation for %1 alone.</source>
        <translation>このマシンには、%1 の対策だけを無効にする起動パラメーターがありません。</translation>
    </message>
    <message>
        <source>No older kernel was found. If there is one, name its release.</source>
        <translation>古いカーネルが見つかりません。ある場合はリリース名を指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not the release of another kernel than the running one, as uname -r prints it.</source>
        <translation>「%1」は指定できません。実行中のものとは別のカーネルのリリース名を、uname -r の形式で指定してください。</translation>
    </message>
    <message>
        <source>One boot would measure for over an hour, which is the limit of the automatic way.</source>
        <translation>1 回の起動での測定が、自動方式の上限である 1 時間を超えます。</translation>
    </message>
    <message>
        <source>Your saved runs are in a folder that may be locked until you log in.</source>
        <translation>測定結果の保存先は、ログインするまでロックされている可能性があります。</translation>
    </message>
    <message>
        <source>Boot %1 came up with another kernel or other parameters than planned: %2.</source>
        <translation>%1 回目は、予定と異なるカーネルまたはパラメーターで起動しました: %2。</translation>
    </message>
    <message>
        <source>The kernel %1 got %2, but does not report the mitigation as off. Measuring it would show nothing.</source>
        <translation>カーネル %1 に %2 を渡しましたが、対策が無効になったとは報告されていません。測定しても意味がありません。</translation>
    </message>
    <message>
        <source>The mitigation for %1 should be on in this boot, but the kernel reports it as off.</source>
        <translation>この起動では %1 の対策が有効なはずですが、カーネルは無効と報告しています。</translation>
    </message>
    <message>
        <source>The machine is no longer as it was at the start: %1.</source>
        <translation>マシンの状態が開始時から変わっています: %1。</translation>
    </message>
    <message>
        <source>No experiment is under way.</source>
        <translation>進行中の実験はありません。</translation>
    </message>
    <message>
        <source>No test gave a result in this boot.</source>
        <translation>この起動では、どのテストでも結果が得られませんでした。</translation>
    </message>
    <message>
        <source>%1 is damaged, or of a later Mitibench. Cancel the experiment to remove it; its runs stay.</source>
        <translation>%1 は破損しているか、より新しい Mitibench のものです。実験を中止すると削除されます。測定結果は残ります。</translation>
    </message>
    <message>
        <source>Mitigations are OFF in this boot (%1). Run nothing that you do not trust until the machine has booted without that.</source>
        <translation>現在、脆弱性対策が無効になっています (%1)。この指定なしで起動し直すまで、信頼できないものは実行しないでください。</translation>
    </message>
    <message>
        <source>The machine has rebooted since this plan was made. Make it again.</source>
        <translation>この計画を作った後にマシンが再起動されました。計画を作り直してください。</translation>
    </message>
    <message>
        <source>“%1” is no destination for ssh. Give HOST, USER@HOST, ssh://USER@HOST:PORT, or a name from your ssh configuration.</source>
        <translation>「%1」は ssh の接続先ではありません。HOST、USER@HOST、ssh://USER@HOST:PORT、または ssh の設定にある名前を指定してください。</translation>
    </message>
    <message>
        <source>The Flatpak has no network access. Measuring another machine needs Mitibench from a native package.</source>
        <translation>Flatpak 版はネットワークにアクセスできません。ほかのマシンを測定するには、ネイティブパッケージの Mitibench が必要です。</translation>
    </message>
    <message>
        <source>ssh does not know the host key of %1 yet. Run “ssh %1” once in a terminal, and check the fingerprint.</source>
        <translation>%1 のホスト鍵はまだ ssh に登録されていません。端末で一度「ssh %1」を実行し、フィンガープリントを確認してください。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so it may be another machine. Ask its operator; “ssh %1” shows the details.</source>
        <translation>%1 のホスト鍵が変わっているため、別のマシンの可能性があります。管理者に確認してください。詳細は「ssh %1」で表示されます。</translation>
    </message>
    <message>
        <source>%1 refused the login. Mitibench asks for no password: use a key that is in your agent, or a shared connection of ssh.</source>
        <translation>%1 にログインを拒否されました。Mitibench はパスワードを尋ねません。エージェントに登録した鍵か、ssh の共有接続を使ってください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 から時間内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>%1 に接続できません: %2</translation>
    </message>
    <message>
        <source>Mitibench is not installed on %1. Install the package mitibench-cli %2 or later there.</source>
        <translation>%1 に Mitibench がインストールされていません。パッケージ mitibench-cli の %2 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>Mitibench on %1 is too old for this. Install the package mitibench-cli %2 or later there.</source>
        <translation>%1 の Mitibench は古すぎます。パッケージ mitibench-cli の %2 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>Mitibench on %1 is too new for this one. Install version %2 here too.</source>
        <translation>%1 の Mitibench が新しすぎるため、通信できません。このマシンにもバージョン %2 をインストールしてください。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>%1 との接続が切れました。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. The finished samples of the run %2 are saved there, and are fetched when you connect again. Until that machine reboots, the run can be resumed.</source>
        <translation>%1 との接続が切れました。測定 %2 の完了したサンプルは接続先に保存されており、次に接続したときに取得されます。接続先が再起動するまでは測定を再開できます。</translation>
    </message>
    <message>
        <source>The other end sent something that is damaged or beyond the limits (%1).</source>
        <translation>接続相手から、破損しているか上限を超えるデータが届きました (%1)。</translation>
    </message>
    <message>
        <source>A slowdown of %1 or more is confirmed.</source>
        <translation>%1 以上の性能低下が確認されました。</translation>
    </message>
    <message>
        <source>The gate trips, because these tests fail only on the new side: %1.</source>
        <translation>変更後の構成でだけ失敗するテストがあるため、不合格です: %1。</translation>
    </message>
    <message>
        <source>The loss is not ruled out on these machines: %1.</source>
        <translation>次のマシンでは、性能低下の可能性を否定できません: %1。</translation>
    </message>
    <message>
        <source>The gate passes, since no area lost %1. These tests are too noisy to rule that out one by one: %2.</source>
        <translation>どの分野でも低下は %1 未満のため、合格です。次のテストはばらつきが大きく、個別には確認できていません: %2。</translation>
    </message>
    <message>
        <source>These machines were not measured on the new kernel: %1.</source>
        <translation>次のマシンは、新しいカーネルで測定されていません: %1。</translation>
    </message>
    <message>
        <source>This machine now runs Linux %1, which is on neither side. Measure again to see what that costs.</source>
        <translation>現在動作している Linux %1 は、どちらの構成にも含まれていません。その影響を調べるには、もう一度測定してください。</translation>
    </message>
    <message>
        <source>This is the answer for %1, which was measured last, and not for this machine.</source>
        <translation>これは、最後に測定した %1 の結果です。このマシンの結果ではありません。</translation>
    </message>
    <message>
        <source>The saved run %1 cannot be read, so this may not be the latest change. Repair or delete it, and measure again.</source>
        <translation>測定結果 %1 を読み込めないため、最新の変更の比較ではない可能性があります。修復するか、削除して測定し直してください。</translation>
    </message>
    <message>
        <source>The CPU ran at %1 of the baseline&apos;s clock. That is a change of its own, which new microcode or a power setting can cause.</source>
        <translation>CPU クロックが基準の %1 でした。これ自体が性能の変化で、マイクロコードの更新や電源設定が原因になることがあります。</translation>
    </message>
    <message>
        <source>The CPU ran at %1 of the baseline&apos;s clock. A virtual machine&apos;s clock follows the load of its host, so steady results leave that out.</source>
        <translation>CPU クロックが基準の %1 でした。仮想マシンのクロックはホストの負荷で変わるため、「定常」の結果からはその影響を除いています。</translation>
    </message>
    <message>
        <source>The machine has been measured in fewer than two configurations. Measure before and after an update, or name the runs to compare.</source>
        <translation>このマシンで測定した構成が 2 つに足りません。アップデートの前後で測定するか、比較する測定結果を指定してください。</translation>
    </message>
    <message>
        <source>The sides have different host names. Two machines can differ by more than any update costs.</source>
        <translation>2 つの構成でホスト名が異なります。マシンの個体差は、アップデートの影響より大きいことがあります。</translation>
    </message>
    <message>
        <source>Several machines were measured at the same time under the name %1, so a loss on one of them can be missed. Give each a host name of its own.</source>
        <translation>%1 という同じ名前で、複数のマシンが同時に測定されています。1 台だけの性能低下を見落とすことがあるため、ホスト名を別々にしてください。</translation>
    </message>
    <message>
        <source>The label “%1” stands for its runs of the latest pair. Its other runs, which differ from those, are left out: %2.</source>
        <translation>ラベル「%1」は、最新の組の測定結果だけを比較しています。条件の異なる %2 件は除外しました。</translation>
    </message>
    <message>
        <source>“%1” has been measured again on another kernel or firmware, and the other side has not. This is the answer for the update before that.</source>
        <translation>「%1」は別のカーネルまたはファームウェアで測定し直されていますが、もう一方はまだです。これは、その前のアップデートについての結果です。</translation>
    </message>
    <message>
        <source>Others than root can change %1, so root must not run an experiment from it. Run Mitibench as yourself, or with root&apos;s own home.</source>
        <translation>%1 は root 以外も変更できるため、そこにある実験を root で実行することはできません。自分のユーザーで実行するか、root 自身のホームを使ってください。</translation>
    </message>
    <message>
        <source>This system&apos;s boot entries belong to ostree, so Mitibench adds none.</source>
        <translation>このシステムの起動エントリーは ostree が管理しているため、Mitibench は追加しません。</translation>
    </message>
    <message>
        <source>This system keeps GRUB&apos;s menu on the EFI partition, where Mitibench adds no entry.</source>
        <translation>このシステムでは GRUB のメニューが EFI パーティションにあるため、Mitibench はエントリーを追加しません。</translation>
    </message>
    <message>
        <source>This machine boots a unified kernel image under Secure Boot, which ignores parameters from the boot menu.</source>
        <translation>このマシンは Secure Boot 下で統合カーネルイメージを起動するため、起動メニューで入力したパラメーターは無視されます。</translation>
    </message>
    <message>
        <source>%1 turns off the editor of the boot menu, so no parameter can be typed there.</source>
        <translation>%1 で起動メニューのエディターが無効になっているため、パラメーターを入力できません。</translation>
    </message>
    <message>
        <source>A Mitibench experiment is under way. This machine reboots by itself, so keep no unsaved work on it.</source>
        <translation>Mitibench の実験が進行中です。このマシンは自動的に再起動するため、作業内容はこまめに保存してください。</translation>
    </message>
    <message>
        <source>Mitibench is about to reboot this machine. Save your work.</source>
        <translation>まもなく Mitibench がこのマシンを再起動します。作業を保存してください。</translation>
    </message>
    <message>
        <source>This boot has %1 already, so both sides would be the same. Boot without that, and start again.</source>
        <translation>すでに %1 を付けて起動しているため、両方の条件が同じになります。指定を外して起動し、やり直してください。</translation>
    </message>
    <message>
        <source>The kernel reports “%1”, which no parameter for that flaw changes. Both sides would be the same.</source>
        <translation>カーネルの報告は「%1」で、この脆弱性のパラメーターでは変わりません。両方の条件が同じになります。</translation>
    </message>
    <message>
        <source>The page is too complex: the limits are 1,000 open tags, 1,000 attributes in a tag, and a million spanned cells. Copy the results from the browser instead.</source>
        <translation>ページが複雑すぎます。上限は、閉じていないタグ 1,000 個、1 つのタグの属性 1,000 個、結合されたセル 100 万個です。ブラウザーから結果をコピーしてください。</translation>
    </message>
    <message>
        <source>%1 holds text that Mitibench did not write, and is left as it is. Export to another place, or delete it first.</source>
        <translation>%1 には Mitibench が書いていない文章があるため、そのままにしました。別の場所にエクスポートするか、先に削除してください。</translation>
    </message>
    <message>
        <source>“%1” is not the id or label of a run that was deleted in the last 30 days.</source>
        <translation>「%1」は、過去 30 日間に削除した測定結果の ID でもラベルでもありません。</translation>
    </message>
    <message>
        <source>The run has ended, but its file is gone. Something removed it while it was measured.</source>
        <translation>測定は終わりましたが、そのファイルがありません。測定中に削除されました。</translation>
    </message>
    <message>
        <source>/proc is not mounted, or is hidden from Mitibench. Measuring needs it.</source>
        <translation>/proc がマウントされていないか、Mitibench から見えません。測定には /proc が必要です。</translation>
    </message>
    <message>
        <source>“%1” seems to run for a fixed time, whatever the machine does, so that time is not judged. Name the figure that it prints with --figure, or confirm with --timed that its time is the work.</source>
        <translation>「%1」はマシンの速さに関係なく一定時間で終わるようなので、実行時間では判定しません。出力される数値を --figure で指定するか、実行時間で測ってよい場合は --timed を付けてください。</translation>
    </message>
    <message>
        <source>The output reports failed requests, so its speed is no result: “%1”</source>
        <translation>失敗したリクエストが出力に含まれるため、この速度は結果として採用しません: 「%1」</translation>
    </message>
    <message>
        <source>“%1” names its service by a pid, which a reboot changes. Give the name of its systemd unit.</source>
        <translation>「%1」はサービスを PID で指定していますが、PID は再起動で変わります。systemd のユニット名を指定してください。</translation>
    </message>
    <message>
        <source>Mitibench on %1 is too old for one of these tests, or for a workload&apos;s options. Update it there.</source>
        <translation>%1 の Mitibench は古く、選んだテストかワークロードのオプションに対応していません。更新してください。</translation>
    </message>
    <message>
        <source>Its %1 command exited with status %2. The end of its output: “%3”</source>
        <translation>%1 コマンドがステータス %2 で終了しました。出力の末尾: 「%3」</translation>
    </message>
    <message>
        <source>The cleanup of “%1” failed, so its server may still run. The end of its output: “%2”</source>
        <translation>「%1」のクリーンアップに失敗しました。サーバーが動いたままかもしれません。出力の末尾: 「%2」</translation>
    </message>
    <message>
        <source>The pattern of the figure matches nothing in the output, which ends: “%1”</source>
        <translation>数値のパターンに一致する箇所が出力にありません。出力の末尾: 「%1」</translation>
    </message>
    <message>
        <source>The pattern of the figure found “%1”, which is no positive number such as 1234.5.</source>
        <translation>数値のパターンに一致した「%1」は、1234.5 のような正の数ではありません。</translation>
    </message>
    <message>
        <source>The command did not print the same kind of figure each time.</source>
        <translation>コマンドが出力する数値の種類が、実行ごとに異なります。</translation>
    </message>
    <message>
        <source>One of its figures would have the id %1, which another command has. Rename that one.</source>
        <translation>出力された数値の ID %1 が、別のコマンドと重なります。そのコマンドの名前を変えてください。</translation>
    </message>
    <message>
        <source>“%1” is no regular expression: %2</source>
        <translation>「%1」は正規表現として正しくありません: %2</translation>
    </message>
    <message>
        <source>The pattern “%1” needs parentheses around the figure, as in “([0-9.]+) orders”.</source>
        <translation>パターン「%1」では、「([0-9.]+) orders」のように数値を括弧で囲んでください。</translation>
    </message>
    <message>
        <source>“%1” is neither the pid nor the systemd unit of a running program.</source>
        <translation>「%1」は、実行中のプログラムの PID でも systemd のユニットでもありません。</translation>
    </message>
    <message>
        <source>The toggle does not reach the running service of “%1”, so its cost there is not measured. Start the service in the set-up.</source>
        <translation>「%1」が使う実行中のサービスには切り替えが及ばないため、サービス側のコストは測定されません。サービスはセットアップで起動してください。</translation>
    </message>
    <message>
        <source>“%1” ended while it was watched. Watch it for fewer seconds.</source>
        <translation>「%1」は観測中に終了しました。観測時間を短くしてください。</translation>
    </message>
    <message>
        <source>It used next to no CPU time while it was watched. Watch it under its usual load, or for longer.</source>
        <translation>観測中、CPU 時間がほとんど使われませんでした。普段の負荷がかかっているときに観測するか、観測時間を長くしてください。</translation>
    </message>
    <message>
        <source>Not comparable, because the sides scored it by different figures, such as its time and its rate: %1. Measure the earlier side again.</source>
        <translation>実行時間とスループットのように、評価に使った数値が構成によって異なるため比較できません: %1。変更前の構成を測定し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Mend it, or remove it.</source>
        <translation>%1 が壊れています (%2)。修正するか削除してください。</translation>
    </message>
    <message>
        <source>Others than root can change %1, so root must not run workloads from it. Run Mitibench as yourself, or with root&apos;s own home.</source>
        <translation>%1 は root 以外も変更できるため、そこにあるワークロードを root では実行できません。自分のユーザーか、root 自身のホームで Mitibench を実行してください。</translation>
    </message>
    <message>
        <source>A test or a saved workload is called “%1” already. Choose another name, or remove that workload first.</source>
        <translation>「%1」という名前のテストかワークロードがすでにあります。別の名前にするか、先にそのワークロードを削除してください。</translation>
    </message>
    <message>
        <source>Nothing is saved under the name “%1”.</source>
        <translation>「%1」という名前では何も保存されていません。</translation>
    </message>
    <message>
        <source>A workload needs a command, and a name of at most 100 characters without “=”.</source>
        <translation>ワークロードには、コマンドと、「=」を含まない 100 文字以内の名前が必要です。</translation>
    </message>
    <message>
        <source>A kernel that an update installs in a boot with mitigations off would keep them off for good here. Save your normal command line first: %1</source>
        <translation>このマシンでは、対策を無効にしている間にアップデートでカーネルが入ると、そのカーネルは以後も対策が無効のままになります。先に通常のカーネルコマンドラインを保存してください: %1</translation>
    </message>
    <message>
        <source>This system&apos;s boot menu has only its two newest kernels, and not %1.</source>
        <translation>このシステムの起動メニューには新しい 2 つのカーネルしかなく、%1 は選べません。</translation>
    </message>
    <message>
        <source>The entries of systemd-boot can be read only with systemd 251 or later.</source>
        <translation>systemd-boot のエントリーを読むには、systemd 251 以降が必要です。</translation>
    </message>
    <message>
        <source>The experiment is cancelled, but mitigations are off until you reboot, and the system would not do that: %1</source>
        <translation>実験は中止しましたが、再起動するまで対策は無効のままです。システムが再起動を受け付けませんでした: %1</translation>
    </message>
    <message>
        <source>The guest was emulated. Its figures test Mitibench, and are no cost on any machine.</source>
        <translation>ゲストはエミュレーションで動作しました。この数値は Mitibench の動作確認用で、実機のコストを表すものではありません。</translation>
    </message>
    <message>
        <source>The guest has other mitigations than its host for %1, so it does not show what the host pays for that.</source>
        <translation>%1 の対策がゲストとホストで異なるため、ホストでのコストは分かりません。</translation>
    </message>
    <message>
        <source>An itemised bill, or a list of parameters, is measured on one kernel and by itself.</source>
        <translation>対策ごとの内訳やパラメーターの比較は、1 つのカーネルで、ほかの比較とは別に測定してください。</translation>
    </message>
    <message>
        <source>“%1” is not one boot parameter that a guest can be measured with.</source>
        <translation>「%1」は、ゲストで測定できる起動パラメーターではありません。パラメーターは 1 つずつ指定してください。</translation>
    </message>
    <message>
        <source>This boot is not the one that the experiment is waiting for.</source>
        <translation>今回の起動は、実験が予定していた条件と異なります。</translation>
    </message>
    <message>
        <source>Guests need an x86-64 machine, with Mitibench started on it and outside the Flatpak. Measure across reboots instead.</source>
        <translation>ゲストを使うには、x86-64 のマシン上で、Flatpak 版以外の Mitibench を直接起動する必要があります。代わりに再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>Guests need QEMU. Install qemu-system-x86 or qemu-kvm, or measure across reboots instead.</source>
        <translation>ゲストには QEMU が必要です。qemu-system-x86 か qemu-kvm をインストールするか、再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>Guests need /dev/kvm, which is missing. Turn virtualisation on in the BIOS, or measure across reboots instead.</source>
        <translation>ゲストに必要な /dev/kvm がありません。BIOS で仮想化を有効にするか、再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>You may not use /dev/kvm. Run “sudo usermod -aG kvm $USER” and log in again, or measure across reboots instead.</source>
        <translation>/dev/kvm を使う権限がありません。「sudo usermod -aG kvm $USER」を実行してログインし直すか、再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>Linux %1 did not come up in a guest within %2 s, as happens inside some virtual machines. Measure across reboots instead.</source>
        <translation>Linux %1 が %2 秒以内にゲストで起動しませんでした。仮想マシンの中では起こることがあります。再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>Linux %1 did not come up in a guest, so measure across reboots instead. The last words were: “%2”</source>
        <translation>Linux %1 がゲストで起動しませんでした。再起動をはさんで測定してください。最後の出力は「%2」です。</translation>
    </message>
    <message>
        <source>The guest stopped answering. Its last words were: “%1”</source>
        <translation>ゲストが応答しなくなりました。最後の出力は「%1」です。</translation>
    </message>
    <message>
        <source>No image of the running kernel, %1, was found. Name one with --kernel, or measure across reboots instead.</source>
        <translation>実行中のカーネル %1 のイメージが見つかりません。--kernel で指定するか、再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>Only root can read %1. Allow yourself that with “sudo setfacl -m u:$USER:r %1”, or measure across reboots instead.</source>
        <translation>%1 は root しか読めません。「sudo setfacl -m u:$USER:r %1」で読めるようにするか、再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>%1 is no image of an x86 kernel, such as vmlinuz or bzImage.</source>
        <translation>%1 は x86 のカーネルイメージ (vmlinuz や bzImage) ではありません。</translation>
    </message>
    <message>
        <source>A workload needs your files, which a guest with Linux %1 cannot mount (%2). Measure it across reboots instead.</source>
        <translation>ワークロードにはホストのファイルが必要ですが、Linux %1 のゲストではマウントできません (%2)。再起動をはさんで測定してください。</translation>
    </message>
    <message>
        <source>“%1” uses a running service, which a guest cannot reach. Start the service in the set-up.</source>
        <translation>「%1」は稼働中のサービスを使いますが、ゲストからは接続できません。セットアップの中でサービスを起動してください。</translation>
    </message>
    <message>
        <source>The command of %1 failed, so check which state the machine is in: %2</source>
        <translation>%1 のコマンドが失敗しました。マシンの現在の状態を確認してください: %2</translation>
    </message>
    <message>
        <source>The command of %1 did not bring the machine back to the state of its first time: %2.</source>
        <translation>%1 のコマンドを実行しても、初回と同じ状態に戻りませんでした: %2。</translation>
    </message>
    <message>
        <source>It needs a virtual machine of its own, which KVM did not give (%1).</source>
        <translation>専用の仮想マシンが必要ですが、KVM で作成できませんでした (%1)。</translation>
    </message>
    <message>
        <source>The text cannot be read as %1. Name its encoding with --encoding, or save the file as UTF-8.</source>
        <translation>%1 として読めません。--encoding で文字コードを指定するか、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>“%1” was left out: UnixBench does not print that unit. Give its own figures or index values.</source>
        <translation>「%1」は UnixBench にはない単位のため、除外しました。UnixBench が出力した測定値かスコアを使ってください。</translation>
    </message>
    <message>
        <source>The table has only monitors, and no figure of the benchmark itself.</source>
        <translation>この表にあるのは監視データだけで、ベンチマーク自体の結果がありません。</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark. Unpack it, save it as UTF-8 text or CSV, or name its encoding with --encoding.</source>
        <translation>テキストファイルではないか、BOM のない UTF-16 です。展開するか、UTF-8 のテキストか CSV で保存し直すか、--encoding で文字コードを指定してください。</translation>
    </message>
</context>
<context>
    <name>Test</name>
    <message>
        <source>Integer and string work that stays out of the kernel, so it serves as a control.</source>
        <translation>整数と文字列の処理です。カーネルをほぼ使わないため、対照テストとして使います。</translation>
    </message>
    <message>
        <source>Floating-point work that stays out of the kernel, so it serves as a control.</source>
        <translation>浮動小数点の計算です。カーネルをほぼ使わないため、対照テストとして使います。</translation>
    </message>
    <message>
        <source>A process replaces itself with exec, again and again.</source>
        <translation>プロセスが exec で自分自身を置き換える処理を繰り返します。</translation>
    </message>
    <message>
        <source>Copies a file in blocks of 1 KiB. It measures the page cache more than the disk.</source>
        <translation>ファイルを 1 KiB 単位でコピーします。主にページキャッシュの速さを測ります。</translation>
    </message>
    <message>
        <source>Copies a file in blocks of 256 bytes. Its many calls make it sensitive to mitigations.</source>
        <translation>ファイルを 256 バイト単位でコピーします。呼び出しが多く、対策の影響を受けやすいテストです。</translation>
    </message>
    <message>
        <source>Copies a file in blocks of 4 KiB, where memory speed counts for more.</source>
        <translation>ファイルを 4 KiB 単位でコピーします。メモリの速さがより強く影響します。</translation>
    </message>
    <message>
        <source>One process writes 512 bytes to a pipe and reads them back.</source>
        <translation>同じプロセス内で、パイプへの 512 バイトの書き込みと読み出しを行います。</translation>
    </message>
    <message>
        <source>Two processes pass a number back and forth. Much depends on whether they share a CPU.</source>
        <translation>2 つのプロセスが数値をやり取りします。CPU を共有するかどうかに大きく左右されます。</translation>
    </message>
    <message>
        <source>Forks a child that exits at once, and waits for it.</source>
        <translation>直ちに終了する子プロセスを fork し、その終了を待ちます。</translation>
    </message>
    <message>
        <source>Makes five cheap system calls in a loop. Despite the name, higher is faster.</source>
        <translation>5 種類の軽いシステムコールを繰り返します。Overhead という名前ですが、大きいほど高速です。</translation>
    </message>
    <message>
        <source>Runs a script that works on a text with sort, od and grep.</source>
        <translation>sort、od、grep でテキストを処理するスクリプトを実行します。</translation>
    </message>
    <message>
        <source>Runs eight such scripts at once, so even one copy uses several CPUs.</source>
        <translation>同様のスクリプトを一度に 8 本実行します。1 並列でも複数の CPU が動きます。</translation>
    </message>
    <message>
        <source>Null system call</source>
        <translation>空のシステムコール</translation>
    </message>
    <message>
        <source>Calls getpid, which does little but enter and leave the kernel.</source>
        <translation>カーネルへの出入り以外はほとんど何もしない getpid を呼び出します。</translation>
    </message>
    <message>
        <source>Page fault</source>
        <translation>ページフォールト</translation>
    </message>
    <message>
        <source>Writes to fresh pages of memory, which the kernel has to provide, and gives them back.</source>
        <translation>未割り当てのメモリに書き込んでカーネルにページを割り当てさせ、解放します。</translation>
    </message>
    <message>
        <source>mmap and munmap</source>
        <translation>mmap と munmap</translation>
    </message>
    <message>
        <source>Maps 64 KiB of memory and unmaps it untouched.</source>
        <translation>64 KiB のメモリをマップし、アクセスせずに解除します。</translation>
    </message>
    <message>
        <source>Context switch on one CPU</source>
        <translation>コンテキストスイッチ (同一 CPU)</translation>
    </message>
    <message>
        <source>Two processes on the same CPU take turns through pipes.</source>
        <translation>同じ CPU 上の 2 つのプロセスが、パイプで交互に動きます。</translation>
    </message>
    <message>
        <source>Context switch across two CPUs</source>
        <translation>コンテキストスイッチ (2 CPU 間)</translation>
    </message>
    <message>
        <source>Two processes on different CPUs wake each other through pipes.</source>
        <translation>別々の CPU 上の 2 つのプロセスが、パイプで互いを起こし合います。</translation>
    </message>
    <message>
        <source>Thread creation</source>
        <translation>スレッド生成</translation>
    </message>
    <message>
        <source>Starts a thread that ends at once, and waits for it.</source>
        <translation>すぐに終了するスレッドを作り、終了を待ちます。</translation>
    </message>
    <message>
        <source>Futex wake</source>
        <translation>futex のウェイクアップ</translation>
    </message>
    <message>
        <source>Two threads on the same CPU wake each other, as on a contended lock.</source>
        <translation>ロックの競合時のように、同じ CPU 上の 2 つのスレッドが互いを起こし合います。</translation>
    </message>
    <message>
        <source>Signal delivery</source>
        <translation>シグナルの配送</translation>
    </message>
    <message>
        <source>A process sends itself a signal and handles it.</source>
        <translation>プロセスが自分自身にシグナルを送り、それを処理します。</translation>
    </message>
    <message>
        <source>epoll event</source>
        <translation>epoll のイベント</translation>
    </message>
    <message>
        <source>Raises an event and collects it with epoll, as a server&apos;s event loop does.</source>
        <translation>サーバーのイベントループのように、イベントを発生させて epoll で受け取ります。</translation>
    </message>
    <message>
        <source>Unix socket round trip</source>
        <translation>Unix ソケットの往復</translation>
    </message>
    <message>
        <source>Two processes on the same CPU exchange a request and a reply.</source>
        <translation>同じ CPU 上の 2 つのプロセスが、要求と応答をやり取りします。</translation>
    </message>
    <message>
        <source>Small read from the page cache</source>
        <translation>ページキャッシュの読み取り (小サイズ)</translation>
    </message>
    <message>
        <source>Reads 64 bytes of a file that is in memory.</source>
        <translation>メモリ上にあるファイルから 64 バイトを読み取ります。</translation>
    </message>
    <message>
        <source>Small write with fsync</source>
        <translation>fsync 付きの書き込み (小サイズ)</translation>
    </message>
    <message>
        <source>Writes 512 bytes and waits for the disk, as a database&apos;s commit does.</source>
        <translation>データベースのコミットのように、512 バイトを書いてディスクへの反映を待ちます。</translation>
    </message>
    <message>
        <source>Store forwarding</source>
        <translation>ストアフォワーディング</translation>
    </message>
    <message>
        <source>Stores values and loads them again at once. SSBD slows this most.</source>
        <translation>値をストアし、すぐにロードします。SSBD の影響が最も大きく出ます。</translation>
    </message>
    <message>
        <source>Vector gather</source>
        <translation>ベクトル gather 命令</translation>
    </message>
    <message>
        <source>Collects scattered values with AVX2. The microcode against Downfall slows this.</source>
        <translation>散らばった値を AVX2 で集めます。Downfall 対策のマイクロコードで遅くなります。</translation>
    </message>
    <message>
        <source>RDRAND</source>
        <translation>RDRAND 命令</translation>
    </message>
    <message>
        <source>Draws random numbers from the CPU. The microcode against SRBDS slows this.</source>
        <translation>CPU から乱数を取り出します。SRBDS 対策のマイクロコードで遅くなります。</translation>
    </message>
    <message>
        <source>Register arithmetic</source>
        <translation>レジスター演算</translation>
    </message>
    <message>
        <source>Multiplies without touching memory or the kernel, so it serves as a control.</source>
        <translation>メモリもカーネルも使わずに乗算を繰り返すため、対照テストとして使います。</translation>
    </message>
    <message>
        <source>A command of your own.</source>
        <translation>自分で追加したコマンドです。</translation>
    </message>
    <message>
        <source>Solves a dense system of equations with OpenBLAS and checks the solution.</source>
        <translation>OpenBLAS で密行列の連立一次方程式を解き、解を検算します。</translation>
    </message>
    <message>
        <source>%1 reads per call, %2 working set</source>
        <translation>呼び出しごとに %1 回読み取り、ワーキングセット %2</translation>
    </message>
    <message>
        <source>Does more or less work between system calls, for a curve of slowdown against their rate.</source>
        <translation>システムコールの間の処理量を変えて、呼び出し頻度と性能低下の関係を曲線にします。</translation>
    </message>
    <message>
        <source>Web requests</source>
        <translation>Web リクエスト</translation>
    </message>
    <message>
        <source>A client asks a web server on the same CPU for a small page, over loopback TCP.</source>
        <translation>同じ CPU 上の Web サーバーから、ループバックの TCP で小さなページを取得します。</translation>
    </message>
    <message>
        <source>Database transactions</source>
        <translation>データベースのトランザクション</translation>
    </message>
    <message>
        <source>SQLite commits small transactions, without waiting for the disk.</source>
        <translation>SQLite で小さなトランザクションをコミットします。ディスクへの書き込みは待ちません。</translation>
    </message>
    <message>
        <source>Small files</source>
        <translation>小さなファイルの操作</translation>
    </message>
    <message>
        <source>Unpacks, walks and removes a tree of small files.</source>
        <translation>小さなファイルからなるディレクトリツリーを展開、走査、削除します。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>zstd packs and unpacks text. It hardly enters the kernel.</source>
        <translation>zstd でテキストを圧縮、展開します。カーネルはほとんど使いません。</translation>
    </message>
    <message>
        <source>Integer arithmetic</source>
        <translation>整数演算</translation>
    </message>
    <message>
        <source>Floating-point arithmetic</source>
        <translation>浮動小数点演算</translation>
    </message>
    <message>
        <source>Starting a program</source>
        <translation>プログラムの起動</translation>
    </message>
    <message>
        <source>Copying a file, 1 KiB at a time</source>
        <translation>ファイルコピー (1 KiB 単位)</translation>
    </message>
    <message>
        <source>Copying a file, 256 bytes at a time</source>
        <translation>ファイルコピー (256 バイト単位)</translation>
    </message>
    <message>
        <source>Copying a file, 4 KiB at a time</source>
        <translation>ファイルコピー (4 KiB 単位)</translation>
    </message>
    <message>
        <source>Writing and reading a pipe</source>
        <translation>パイプの読み書き</translation>
    </message>
    <message>
        <source>Switching between processes</source>
        <translation>プロセスの切り替え</translation>
    </message>
    <message>
        <source>Creating a process</source>
        <translation>プロセスの生成</translation>
    </message>
    <message>
        <source>Running a shell script</source>
        <translation>シェルスクリプトの実行</translation>
    </message>
    <message>
        <source>Running eight shell scripts</source>
        <translation>シェルスクリプト 8 本の同時実行</translation>
    </message>
    <message>
        <source>Calling the kernel</source>
        <translation>システムコール</translation>
    </message>
    <message>
        <source>A test of another benchmark, under its own name.</source>
        <translation>ほかのベンチマークのテストです。名前は元のままです。</translation>
    </message>
    <message>
        <source>%1 latency</source>
        <translation>%1 レイテンシ</translation>
    </message>
    <message>
        <source>Wake-up latency, median</source>
        <translation>ウェイクアップ遅延 (中央値)</translation>
    </message>
    <message>
        <source>The time until a thread that sleeps on an idle CPU runs.</source>
        <translation>アイドル状態の CPU でスリープ中のスレッドが動き出すまでの時間です。</translation>
    </message>
    <message>
        <source>Wake-up latency, 99th percentile</source>
        <translation>ウェイクアップ遅延 (99 パーセンタイル)</translation>
    </message>
    <message>
        <source>The same for the slowest wake-up in a hundred.</source>
        <translation>スレッドが動き出すまでの時間のうち、遅いほうから 1% にあたる値です。</translation>
    </message>
    <message>
        <source>Contended lock</source>
        <translation>ロックの競合</translation>
    </message>
    <message>
        <source>A thread on each CPU takes the same mutex, again and again.</source>
        <translation>各 CPU のスレッドが、同じミューテックスを繰り返し取り合います。</translation>
    </message>
    <message>
        <source>Memory latency</source>
        <translation>メモリレイテンシ</translation>
    </message>
    <message>
        <source>Follows pointers through 64 MiB. A BIOS&apos;s memory settings show here.</source>
        <translation>64 MiB の領域でポインターをたどります。BIOS のメモリ設定の影響が現れます。</translation>
    </message>
    <message>
        <source>Exit from a virtual machine</source>
        <translation>VM exit</translation>
    </message>
    <message>
        <source>A tiny guest returns to its host and is entered again. Only hosts of virtual machines pay for this.</source>
        <translation>小さなゲストからホストへ戻り、再びゲストに入る処理を繰り返します。影響を受けるのは仮想マシンのホストだけです。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>A fact of your own, such as host-kernel=6.12. Repeatable.</source>
        <translation>任意のメモ (例: host-kernel=6.12)。複数指定できます。</translation>
    </message>
    <message>
        <source>The copy count of results that do not state it.</source>
        <translation>並列数が不明な結果に適用する値。</translation>
    </message>
    <message>
        <source>What the numbers of a typed table are.</source>
        <translation>手入力の表の数値の種類。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON で出力します。</translation>
    </message>
    <message>
        <source>The language of the output.</source>
        <translation>出力の言語。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Unknown option %1. “mitibench-cli %2 --help” lists the options.</source>
        <translation>%1 は不明なオプションです。「mitibench-cli %2 --help」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: mitibench-cli %1</source>
        <translation>引数が足りません。使い方: mitibench-cli %1</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. Usage: mitibench-cli %2</source>
        <translation>余分な引数「%1」があります。使い方: mitibench-cli %2</translation>
    </message>
    <message>
        <source>%1 needs a value that is not empty.</source>
        <translation>%1 に空の値は指定できません。</translation>
    </message>
    <message>
        <source>%1 needs a whole number from 1 to %2, not “%3”.</source>
        <translation>%1 には 1 から %2 までの整数を指定してください (「%3」は使えません)。</translation>
    </message>
    <message>
        <source>%1 takes one number only.</source>
        <translation>%1 に指定できる数値は 1 つだけです。</translation>
    </message>
    <message>
        <source>%1 needs a number from %2 to %3, not “%4”.</source>
        <translation>%1 には %2 から %3 までの数値を指定してください (「%4」は使えません)。</translation>
    </message>
    <message>
        <source>%1 needs one of %2, not “%3”.</source>
        <translation>%1 には %2 のいずれかを指定してください (「%3」は使えません)。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Usage: mitibench-cli %1</source>
        <translation>使い方: mitibench-cli %1</translation>
    </message>
    <message>
        <source>Also draw a chart. Needs the desktop program, but no display.</source>
        <translation>グラフも出力します。デスクトップ版が必要ですが、ディスプレイは不要です。</translation>
    </message>
    <message>
        <source>--json and --format contradict each other.</source>
        <translation>--json と --format の指定が矛盾しています。</translation>
    </message>
    <message>
        <source>--chart needs a file name that ends in .png or .svg, not “%1”.</source>
        <translation>--chart には .png または .svg で終わるファイル名を指定してください (「%1」は使えません)。</translation>
    </message>
    <message>
        <source>A name, such as “before”. Runs with one label are pooled.</source>
        <translation>測定結果のラベル (例: 「対策前」)。同じラベルの測定結果はまとめて扱います。</translation>
    </message>
    <message>
        <source>Remove a note. Repeatable.</source>
        <translation>メモを削除します。複数指定できます。</translation>
    </message>
    <message>
        <source>Output of spectre-meltdown-checker, lscpu, uname -a or grep. Repeatable.</source>
        <translation>spectre-meltdown-checker、lscpu、uname -a、grep の出力。複数指定できます。</translation>
    </message>
    <message>
        <source>Show the CPU, the kernel and the mitigation status.</source>
        <translation>CPU、カーネル、脆弱性対策の状態を表示します。</translation>
    </message>
    <message>
        <source>Measure, and save the run.</source>
        <translation>測定し、測定結果を保存します。</translation>
    </message>
    <message>
        <source>Save the runs found in logs, tables and run files; - is standard input.</source>
        <translation>ログ、表、測定結果ファイルをインポートします。- は標準入力です。</translation>
    </message>
    <message>
        <source>List the saved runs.</source>
        <translation>保存済みの測定結果を一覧表示します。</translation>
    </message>
    <message>
        <source>Print a run in UnixBench&apos;s layout.</source>
        <translation>測定結果を UnixBench の形式で表示します。</translation>
    </message>
    <message>
        <source>Change a saved run&apos;s label, notes or copy count, or attach mitigation evidence.</source>
        <translation>保存済みの測定結果のラベル、メモ、並列数を変更したり、脆弱性対策の情報を添付したりします。</translation>
    </message>
    <message>
        <source>Write runs to a file that another Mitibench can open.</source>
        <translation>別の Mitibench で開けるファイルに測定結果をエクスポートします。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>A command is missing. “mitibench-cli --help” lists the commands.</source>
        <translation>コマンドを指定してください。「mitibench-cli --help」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>Unknown command “%1”. “mitibench-cli --help” lists the commands.</source>
        <translation>「%1」は不明なコマンドです。「mitibench-cli --help」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>The length of a sample.</source>
        <translation>1 サンプルの秒数。</translation>
    </message>
    <message>
        <source>LINPACK&apos;s problem sizes.</source>
        <translation>LINPACK の問題サイズ。</translation>
    </message>
    <message>
        <source>The folder for the tests&apos; files.</source>
        <translation>テストの作業ファイルを置くフォルダー。</translation>
    </message>
    <message>
        <source>Unknown test “%1”. Choose from: %2.</source>
        <translation>「%1」は不明なテストです。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>--sizes is for linpack, which is not among the tests.</source>
        <translation>--sizes は linpack 用ですが、テストに linpack が含まれていません。</translation>
    </message>
    <message>
        <source>%1% done, %2 left: %3</source>
        <translation>%1% 完了、残り %2: %3</translation>
    </message>
    <message>
        <source>Cancelled before the first sample. Nothing was saved.</source>
        <translation>最初のサンプルを取得する前に中止しました。何も保存していません。</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is saved as “%1” (%2).</source>
        <translation>中止しました。完了した分を「%1」(%2) として保存しました。</translation>
    </message>
    <message>
        <source>Saved as “%1” (%2).</source>
        <translation>「%1」(%2) として保存しました。</translation>
    </message>
    <message>
        <source>No saved run matches.</source>
        <translation>条件に合う測定結果はありません。</translation>
    </message>
    <message>
        <source>There are no saved runs yet. “mitibench-cli run” measures one.</source>
        <translation>保存済みの測定結果はまだありません。「mitibench-cli run」で測定できます。</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>標準出力の代わりに、このファイルに書き出します。</translation>
    </message>
    <message>
        <source>Read a copy of proc and sys below this folder.</source>
        <translation>このフォルダーの下にある proc と sys のコピーを読み込みます。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>フォルダーがありません。</translation>
    </message>
    <message>
        <source>Measures what a kernel, microcode or BIOS update costs.</source>
        <translation>カーネル、マイクロコード、BIOS のアップデートによる性能の変化を測定します。</translation>
    </message>
    <message>
        <source>The language of the window.</source>
        <translation>ウィンドウの言語。</translation>
    </message>
    <message>
        <source>Logs, tables or run files to import.</source>
        <translation>インポートするログ、表、測定結果ファイル。</translation>
    </message>
    <message>
        <source>There is no display. Use mitibench-cli here.</source>
        <translation>ディスプレイがありません。mitibench-cli を使ってください。</translation>
    </message>
    <message>
        <source>kernel %1</source>
        <translation>カーネル %1</translation>
    </message>
    <message>
        <source>higher is faster</source>
        <translation>値が大きいほど高速</translation>
    </message>
    <message>
        <source>Speed relative to “%1”</source>
        <translation>「%1」に対する相対性能</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未測定</translation>
    </message>
    <message numerus="yes">
        <source>The comparison has %n more warning(s).</source>
        <translation>
            <numerusform>このほかに %n 件の注意があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%信頼区間</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト名</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相対値</translation>
    </message>
    <message>
        <source>worse together</source>
        <translation>予測より悪い</translation>
    </message>
    <message>
        <source>better together</source>
        <translation>予測より良い</translation>
    </message>
    <message>
        <source>independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Each change and their interaction, %1</source>
        <translation>各変更の影響と交互作用 (%1)</translation>
    </message>
    <message>
        <source>Both, if independent</source>
        <translation>両方 (独立時の予測)</translation>
    </message>
    <message>
        <source>Both, measured</source>
        <translation>両方 (実測)</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Equal, or not known on every side</source>
        <translation>変化のない項目と、比較できない項目</translation>
    </message>
    <message>
        <source>Nothing that was recorded differs between the sides.</source>
        <translation>記録された項目に違いはありません。</translation>
    </message>
    <message>
        <source>Changes to the host cannot be seen from inside a virtual machine. Record them as notes, such as host-kernel=6.12.</source>
        <translation>仮想マシンの中からはホストの変更が見えません。host-kernel=6.12 のようにメモに記録してください。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>インポート元</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>a test failed</source>
        <translation>失敗あり</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>%1 (%2, partial)</source>
        <translation>%1 (%2、部分スコア)</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>脆弱性</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Reported as</source>
        <translation>報告内容</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>読み取れません</translation>
    </message>
    <message>
        <source>Mitigation status is unknown: the kernel does not report it. That does not mean safe.</source>
        <translation>カーネルが報告しないため、脆弱性対策の状態は不明です。安全という意味ではありません。</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1、ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the clauses of a sentence</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>Imported summaries hold no samples, so there are no intervals or verdicts.</source>
        <translation>インポートした集計値には個々のサンプルがないため、信頼区間と判定はありません。</translation>
    </message>
    <message>
        <source>“%1” %2 in %3</source>
        <translation>「%1」は%3・%2</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>測定 %n 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n boot(s)</source>
        <translation>
            <numerusform>起動 %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional, since one boot cannot show how boots differ: %1.</source>
        <translation>1 回の起動では起動ごとのばらつきが分からないため、結果は暫定です (%1)。</translation>
    </message>
    <message>
        <source>Geometric mean</source>
        <translation>幾何平均</translation>
    </message>
    <message>
        <source>Overall index</source>
        <translation>総合スコア</translation>
    </message>
    <message numerus="yes">
        <source>Partial index (%n test(s))</source>
        <translation>
            <numerusform>部分スコア (%n テスト)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>注意: %1</translation>
    </message>
    <message>
        <source>Failed: %1 (%2). %3</source>
        <translation>失敗: %1 (%2)。%3</translation>
    </message>
    <message>
        <source>Not affected</source>
        <translation>影響なし</translation>
    </message>
    <message>
        <source>Mitigated</source>
        <translation>対策済み</translation>
    </message>
    <message>
        <source>Partly mitigated</source>
        <translation>一部対策済み</translation>
    </message>
    <message>
        <source>Opt-in</source>
        <translation>プロセス単位で対策</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>未対策</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>低下</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>same</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>cannot tell</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>クイック</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>メモ: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>on</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>off</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>forced off</source>
        <translation>強制的に無効</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>非対応</translation>
    </message>
    <message>
        <source>mains</source>
        <translation>AC 電源</translation>
    </message>
    <message>
        <source>battery</source>
        <translation>バッテリー</translation>
    </message>
    <message>
        <source>present, but unidentified</source>
        <translation>あり (種類は不明)</translation>
    </message>
    <message>
        <source>a typed table</source>
        <translation>手入力の表</translation>
    </message>
    <message numerus="yes">
        <source>%n copy(s)</source>
        <translation>
            <numerusform>%n 並列</numerusform>
        </translation>
    </message>
    <message>
        <source>copy count unknown</source>
        <translation>並列数不明</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>The four configurations are, in order, the baseline, one change, another, and both.</source>
        <translation>4 つの構成を、基準、変更 A、変更 B、両方の順として扱います。</translation>
    </message>
    <message>
        <source>%2: “%1” runs at %3 of “%4”</source>
        <translation>%2: 「%1」は「%4」の %3 の速度</translation>
    </message>
    <message>
        <source>no change is confirmed</source>
        <translation>変化は確認できませんでした</translation>
    </message>
    <message>
        <source>Say what each vulnerability is, and whether this machine pays for it.</source>
        <translation>各脆弱性の内容と、このマシンで対策のコストがかかっているかどうかを説明します。</translation>
    </message>
    <message>
        <source>--command needs the form NAME=COMMAND, not “%1”.</source>
        <translation>--command は NAME=COMMAND の形で指定してください (「%1」は使えません)。</translation>
    </message>
    <message>
        <source>Two commands have the name “%1”.</source>
        <translation>「%1」という名前のコマンドが 2 つあります。</translation>
    </message>
    <message>
        <source>Samples of each test, LINPACK&apos;s trials, and a toggle&apos;s pairs.</source>
        <translation>各テストのサンプル数、LINPACK の試行回数、toggle のペア数。</translation>
    </message>
    <message>
        <source>How long such a command may take; by default 600.</source>
        <translation>--command のコマンド 1 回あたりの制限時間 (秒)。デフォルトは 600 です。</translation>
    </message>
    <message>
        <source>Unknown vulnerability “%1”. Give a CVE, or one of: %2.</source>
        <translation>「%1」は不明な脆弱性です。CVE 番号か、次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>No test gave a result, so there is nothing to compare.</source>
        <translation>結果が得られたテストがないため、比較できません。</translation>
    </message>
    <message>
        <source>Speed with %1 on, relative to off</source>
        <translation>%1 有効時の性能 (無効時に対する相対値)</translation>
    </message>
    <message>
        <source>Speed with %1 off, relative to on</source>
        <translation>%1 無効時の性能 (有効時に対する相対値)</translation>
    </message>
    <message>
        <source>%1, %2 working set</source>
        <translation>%1、ワーキングセット %2</translation>
    </message>
    <message>
        <source>Speed lost against “%1”, by system call rate</source>
        <translation>システムコールの頻度と、「%1」に対する性能の低下率</translation>
    </message>
    <message>
        <source>higher is slower</source>
        <translation>値が大きいほど低速</translation>
    </message>
    <message>
        <source>Speed lost</source>
        <translation>性能の低下率</translation>
    </message>
    <message>
        <source>Time each</source>
        <translation>1 回の時間</translation>
    </message>
    <message>
        <source>System call</source>
        <translation>システムコール</translation>
    </message>
    <message>
        <source>Page fault</source>
        <translation>ページフォールト</translation>
    </message>
    <message>
        <source>Turned on in “%1”: %2.</source>
        <translation>「%1」では、%2 が有効になりました。</translation>
    </message>
    <message>
        <source>Turned off in “%1”: %2.</source>
        <translation>「%1」では、%2 が無効になりました。</translation>
    </message>
    <message>
        <source>%1 No test that would show it was run, such as %2.</source>
        <translation>%1その影響が表れるテスト (例: %2) は実行していません。</translation>
    </message>
    <message>
        <source>%1 No test that would show it has clearly moved that way.</source>
        <translation>%1その影響が表れるテストに、その方向への明確な変化は見られません。</translation>
    </message>
    <message>
        <source>Time added per operation in “%1”</source>
        <translation>「%1」で増えた処理時間 (1 回あたり)</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>増加分</translation>
    </message>
    <message>
        <source>CPU at 100,000/s</source>
        <translation>毎秒 10 万回での CPU 増加</translation>
    </message>
    <message>
        <source>The CPU uses kernel data speculatively before it checks that a program may read it.</source>
        <translation>CPU が読み取り権限を確認する前に、カーネルのデータを投機的に使ってしまいます。</translation>
    </message>
    <message>
        <source>Any program could read all of the kernel&apos;s memory, and so other programs&apos; too.</source>
        <translation>どのプログラムからでも、カーネルの全メモリと、それを通じてほかのプログラムのメモリを読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>The CPU runs past a bounds check on a guess, and what it read there leaves traces in the cache.</source>
        <translation>CPU が予測に基づいて境界チェックの先を実行し、そこで読んだ内容の痕跡がキャッシュに残ります。</translation>
    </message>
    <message>
        <source>A program could read parts of the kernel&apos;s memory. Only the barriers at kernel entry are removed, so little is gained.</source>
        <translation>カーネルのメモリの一部を、プログラムから読み取られるおそれがあります。無効になるのはカーネル入口のバリアだけなので、速度はほとんど変わりません。</translation>
    </message>
    <message>
        <source>One program can train the branch predictor, so that the kernel or another program speculatively runs code of its choice.</source>
        <translation>プログラムが分岐予測器を誘導し、狙ったコードをカーネルやほかのプログラムに投機的に実行させることができます。</translation>
    </message>
    <message>
        <source>A program or a guest could read the memory of the kernel and of other programs.</source>
        <translation>カーネルやほかのプログラムのメモリを、プログラムやゲストから読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>A load can overtake an earlier store to the same address, and briefly see the old value.</source>
        <translation>ロードが同じアドレスへの先行するストアを追い越し、一時的に古い値を読むことがあります。</translation>
    </message>
    <message>
        <source>Code in a sandbox, such as a web page&apos;s scripts, could read the rest of its process, and no program could ask for protection.</source>
        <translation>Web ページのスクリプトなど、サンドボックス内のコードから同じプロセスのメモリを読み取られるおそれがあります。プログラムが保護を要求することもできなくなります。</translation>
    </message>
    <message>
        <source>A page that is marked absent can still be read speculatively while its data is in the level-1 cache.</source>
        <translation>ページテーブルで「存在しない」とされたページでも、データが L1 キャッシュに残っていれば投機的に読み取れます。</translation>
    </message>
    <message>
        <source>A guest could read the memory of the host and of other guests.</source>
        <translation>ホストやほかのゲストのメモリを、ゲストから読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>Buffers inside the CPU keep data that other code has just used, and speculation can sample it.</source>
        <translation>ほかのコードが直前に使ったデータが CPU 内部のバッファーに残り、投機的実行で読み取れます。</translation>
    </message>
    <message>
        <source>A program could sample data of the kernel, of other programs and of guests on the same core.</source>
        <translation>同じコアで動くカーネル、ほかのプログラム、ゲストのデータを、断片的に読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>An aborted TSX transaction can sample the same buffers as MDS.</source>
        <translation>TSX のトランザクションの中断を利用して、MDS と同じバッファーの内容を読み取れます。</translation>
    </message>
    <message>
        <source>Access to a device&apos;s memory can move stale data into buffers, where it can be read or sampled.</source>
        <translation>デバイスのメモリへのアクセスによって古いデータがバッファーに移り、読み取れる状態になります。</translation>
    </message>
    <message>
        <source>A guest or a program with access to a device could read what others have left behind.</source>
        <translation>デバイスにアクセスできるゲストやプログラムに、ほかの処理が残したデータを読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>On Intel&apos;s Atom and efficiency cores, speculation can see old values in registers.</source>
        <translation>Intel の Atom と E コアでは、レジスターに残った古い値を投機的実行で読み取れます。</translation>
    </message>
    <message>
        <source>On some AMD CPUs, the timing of instructions betrays data in the store queue or the level-1 cache.</source>
        <translation>AMD の一部の CPU では、命令の実行時間からストアキューや L1 キャッシュのデータを推測できます。</translation>
    </message>
    <message>
        <source>Code that is mapped with two page sizes at once can make the CPU stop with a machine check.</source>
        <translation>同じコードが 2 種類のページサイズで同時にマップされると、CPU がマシンチェックで停止することがあります。</translation>
    </message>
    <message>
        <source>A guest could crash the host.</source>
        <translation>ゲストからホストを停止させられるおそれがあります。</translation>
    </message>
    <message>
        <source>The results of RDRAND and RDSEED pass through a buffer that all cores share.</source>
        <translation>RDRAND と RDSEED の結果が、全コアで共有されるバッファーを経由します。</translation>
    </message>
    <message>
        <source>A program on any core could see the random numbers that others make their keys from.</source>
        <translation>暗号鍵のもとになる乱数を、どのコアのプログラムからでも読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>Returns can be mispredicted like indirect branches, which gets around retpolines.</source>
        <translation>リターン命令の予測も間接分岐と同様に誘導でき、retpoline を回避できます。</translation>
    </message>
    <message>
        <source>A program could read the kernel&apos;s memory.</source>
        <translation>カーネルのメモリを、プログラムから読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>Vector gather instructions can speculatively return old data from the vector registers.</source>
        <translation>gather 命令が、ベクトルレジスターに残った古いデータを投機的に返すことがあります。</translation>
    </message>
    <message>
        <source>A program could sample keys and other data that pass through the vector registers of its core.</source>
        <translation>同じコアのベクトルレジスターを通る暗号鍵などのデータを、断片的に読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>On some Intel CPUs, branches in the lower half of a cache line can be mispredicted despite enhanced IBRS.</source>
        <translation>Intel の一部の CPU では、Enhanced IBRS が有効でも、キャッシュラインの前半にある分岐の予測を誘導できます。</translation>
    </message>
    <message>
        <source>A guest can train the branch predictor that the host&apos;s programs use.</source>
        <translation>ホスト上のプログラムが使う分岐予測器を、ゲストから誘導できます。</translation>
    </message>
    <message>
        <source>A guest could read the memory of the program that runs it, such as QEMU.</source>
        <translation>QEMU など、ゲストを動かしているプログラムのメモリを、ゲストから読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>Faulty vector instructions of some T-Head RISC-V CPUs write straight to physical memory.</source>
        <translation>T-Head 製の一部の RISC-V CPU では、欠陥のあるベクトル命令で物理メモリに直接書き込めます。</translation>
    </message>
    <message>
        <source>Any program could write to all memory, and so take over the machine.</source>
        <translation>どのプログラムからでも全メモリを書き換えられ、マシンを乗っ取られるおそれがあります。</translation>
    </message>
    <message>
        <source>No flaw of its own: it tells whether the kernel knows of newer microcode for this Intel CPU.</source>
        <translation>個別の脆弱性ではありません。この Intel CPU 向けに、より新しいマイクロコードがあることをカーネルが把握しているかどうかを示します。</translation>
    </message>
    <message>
        <source>There is nothing to turn off. Old microcode may lack fixes, so update it.</source>
        <translation>無効にできるものはありません。古いマイクロコードには修正が入っていないことがあるため、更新してください。</translation>
    </message>
    <message>
        <source>This Mitibench has no description of it. The kernel&apos;s guide “Hardware vulnerabilities” may have one.</source>
        <translation>このバージョンの Mitibench には説明がありません。カーネルのドキュメント「Hardware vulnerabilities」に記載されている可能性があります。</translation>
    </message>
    <message>
        <source>That parameter turns all mitigations off, and programs could then read memory that is not theirs.</source>
        <translation>すべての対策が無効になるため、本来は読めないメモリをプログラムから読み取られるおそれがあります。</translation>
    </message>
    <message>
        <source>page-table isolation</source>
        <translation>ページテーブル分離</translation>
    </message>
    <message>
        <source>barriers at kernel entry</source>
        <translation>カーネル入口のバリア</translation>
    </message>
    <message>
        <source>retpolines</source>
        <translation>retpoline</translation>
    </message>
    <message>
        <source>IBRS at each kernel entry</source>
        <translation>カーネルに入るたびの IBRS</translation>
    </message>
    <message>
        <source>clearing the branch history at each system call</source>
        <translation>システムコールごとの分岐履歴の消去</translation>
    </message>
    <message>
        <source>refilling the return stack at each context switch</source>
        <translation>コンテキストスイッチごとのリターンスタックの埋め直し</translation>
    </message>
    <message>
        <source>IBPB at each switch of process</source>
        <translation>プロセス切り替えごとの IBPB</translation>
    </message>
    <message>
        <source>IBPB at each kernel entry</source>
        <translation>カーネルに入るたびの IBPB</translation>
    </message>
    <message>
        <source>STIBP for all programs</source>
        <translation>全プログラムでの STIBP</translation>
    </message>
    <message>
        <source>SSBD for all programs</source>
        <translation>全プログラムでの SSBD</translation>
    </message>
    <message>
        <source>clearing CPU buffers at each kernel exit</source>
        <translation>カーネルから戻るたびの CPU バッファー消去</translation>
    </message>
    <message>
        <source>guarding the kernel&apos;s returns</source>
        <translation>カーネル内のリターン命令の保護</translation>
    </message>
    <message>
        <source>moving the kernel&apos;s indirect branches</source>
        <translation>カーネル内の間接分岐の再配置</translation>
    </message>
    <message>
        <source>microcode that slows RDRAND</source>
        <translation>RDRAND を遅くするマイクロコード</translation>
    </message>
    <message>
        <source>microcode that slows vector gathers</source>
        <translation>gather 命令を遅くするマイクロコード</translation>
    </message>
    <message>
        <source>disabling vector instructions</source>
        <translation>ベクトル命令の無効化</translation>
    </message>
    <message>
        <source>extra work in the kernel</source>
        <translation>カーネル内の追加処理</translation>
    </message>
    <message>
        <source>%1 That is shared with %2, so turning off this one alone may gain nothing.</source>
        <translation>%1この仕組みは %2 と共通のため、この対策だけを無効にしても速くならないことがあります。</translation>
    </message>
    <message>
        <source>%1 It is paid although the protection is incomplete.</source>
        <translation>%1保護は不完全ですが、コストはかかります。</translation>
    </message>
    <message>
        <source>Only while this machine runs virtual machines.</source>
        <translation>このマシンで仮想マシンを動かしている間だけ、コストがかかります。</translation>
    </message>
    <message>
        <source>Unknown: what the kernel reports does not tell.</source>
        <translation>カーネルの報告からは判断できません。</translation>
    </message>
    <message>
        <source>%1 That parameter turns all other mitigations off too.</source>
        <translation>%1このパラメーターは、ほかの対策もすべて無効にします。</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Tests that show it</source>
        <translation>影響が表れるテスト</translation>
    </message>
    <message>
        <source>None that Mitibench knows of.</source>
        <translation>該当するテストはありません。</translation>
    </message>
    <message>
        <source>Turned off at boot by</source>
        <translation>無効にする起動パラメーター</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>コマンド: %1</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切り替え測定</translation>
    </message>
    <message>
        <source>Skipped: %1 (%2). %3</source>
        <translation>スキップ: %1 (%2)。%3</translation>
    </message>
    <message>
        <source>Kernel tests, %1</source>
        <translation>カーネルテスト (%1)</translation>
    </message>
    <message>
        <source>Own commands, %1</source>
        <translation>自分のコマンド (%1)</translation>
    </message>
    <message>
        <source>System call sweep, %1</source>
        <translation>システムコール頻度のスイープ (%1)</translation>
    </message>
    <message>
        <source>the mitigation that %1 share (%2)</source>
        <translation>%1 に共通の対策 (%2)</translation>
    </message>
    <message>
        <source>the mitigation for %1 (%2)</source>
        <translation>%1 の対策 (%2)</translation>
    </message>
    <message>
        <source>System calls per second on one CPU, in “%1”</source>
        <translation>「%1」での CPU 1 個あたりの毎秒のシステムコール数</translation>
    </message>
    <message>
        <source>enhanced IBRS, which costs little</source>
        <translation>コストの小さい Enhanced IBRS</translation>
    </message>
    <message>
        <source>ignoring the branch history in the kernel</source>
        <translation>カーネル内で分岐履歴を無視する処理</translation>
    </message>
    <message>
        <source>This is what a program pays if SSBD is turned on for it. Others pay nothing.</source>
        <translation>これは SSBD を有効にしたプログラムにかかるコストです。ほかのプログラムにはかかりません。</translation>
    </message>
    <message>
        <source>This is what a program pays if IBPB and STIBP are turned on for it. The kernel&apos;s own protection, such as retpolines and IBRS, stays as it is.</source>
        <translation>これは IBPB と STIBP を有効にしたプログラムにかかるコストです。retpoline や IBRS など、カーネル自体の保護は切り替えません。</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>フォルダー: %1</translation>
    </message>
    <message>
        <source>%1 takes at most %2 characters.</source>
        <translation>%1 は %2 文字以内で指定してください。</translation>
    </message>
    <message>
        <source>--size needs WIDTH or WIDTHxHEIGHT, each from %1 to %2, not “%3”.</source>
        <translation>--size には、%1 から %2 までの値を WIDTH または WIDTHxHEIGHT の形で指定してください (「%3」は使えません)。</translation>
    </message>
    <message>
        <source>The order of a relative chart&apos;s rows.</source>
        <translation>相対値のグラフの行の順序。</translation>
    </message>
    <message>
        <source>The test of a timeline; by default the overall index.</source>
        <translation>timeline で表示するテスト。デフォルトは総合スコアです。</translation>
    </message>
    <message>
        <source>Draw only the Nth of the charts, counted from the top.</source>
        <translation>上から N 番目のグラフだけを描きます。</translation>
    </message>
    <message>
        <source>The title of the chart or article.</source>
        <translation>グラフまたは記事のタイトル。</translation>
    </message>
    <message>
        <source>Such as 1200x630. By default 1200, and the height to fit.</source>
        <translation>例: 1200x630。デフォルトは幅 1200 で、高さは自動です。</translation>
    </message>
    <message>
        <source>A PNG&apos;s pixels for each unit of that size; by default 2.</source>
        <translation>PNG の解像度の倍率。デフォルトは 2 です。</translation>
    </message>
    <message>
        <source>The chart&apos;s colours.</source>
        <translation>グラフの配色。</translation>
    </message>
    <message>
        <source>%1 is for %2, which is not given.</source>
        <translation>%1 は %2 と一緒に指定してください。</translation>
    </message>
    <message>
        <source>Of the output: text (the default), markdown, html, excel, csv or json.</source>
        <translation>出力形式: text (デフォルト)、markdown、html、excel、csv、json。</translation>
    </message>
    <message>
        <source>Add a column that says what each test measures.</source>
        <translation>各テストの内容を説明する列を追加します。</translation>
    </message>
    <message>
        <source>Keep host names, user name, paths and UUIDs in what is made for publishing.</source>
        <translation>公開用の出力に、ホスト名、ユーザー名、パス、UUID を残します。</translation>
    </message>
    <message>
        <source>A comment, which comparisons ignore. An empty one removes it.</source>
        <translation>コメント。比較には使われません。空にすると削除します。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>The runs do not record the mitigation status.</source>
        <translation>これらの測定結果には、対策の状態が記録されていません。</translation>
    </message>
    <message>
        <source>mitigations changed: %1</source>
        <translation>対策の変更: %1</translation>
    </message>
    <message>
        <source>imported from %1</source>
        <translation>%1 からインポート</translation>
    </message>
    <message>
        <source>Method: %1.</source>
        <translation>測定方法: %1。</translation>
    </message>
    <message>
        <source>No samples are recorded.</source>
        <translation>個々のサンプルは記録されていません。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s): %1</source>
        <translation>
            <numerusform>サンプル %n 個: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Relative %1, change %2</source>
        <translation>相対値 %1、変化率 %2</translation>
    </message>
    <message>
        <source>%1: up to %2 lost</source>
        <translation>%1: 最大 %2 の低下</translation>
    </message>
    <message>
        <source>LINPACK: GFLOPS by problem size</source>
        <translation>LINPACK: 問題サイズ別の GFLOPS</translation>
    </message>
    <message>
        <source>Index of each test</source>
        <translation>テストごとのスコア</translation>
    </message>
    <message>
        <source>Speed of “%1” relative to “%2”, by copy count</source>
        <translation>「%2」に対する「%1」の性能 (並列数別)</translation>
    </message>
    <message>
        <source>Relative to the baseline</source>
        <translation>基準に対する相対値</translation>
    </message>
    <message>
        <source>Index values</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Copy counts together</source>
        <translation>並列数別</translation>
    </message>
    <message>
        <source>LINPACK by size</source>
        <translation>LINPACK (サイズ別)</translation>
    </message>
    <message>
        <source>One test over time</source>
        <translation>1 つのテストの推移</translation>
    </message>
    <message>
        <source>Whiskers span the samples of a run.</source>
        <translation>エラーバーは、各測定結果のサンプルの最小値から最大値までの範囲です。</translation>
    </message>
    <message>
        <source>Whiskers are 95% intervals.</source>
        <translation>エラーバーは 95%信頼区間です。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化率</translation>
    </message>
    <message>
        <source>What it measures</source>
        <translation>テストの内容</translation>
    </message>
    <message>
        <source>Relative is the speed that is left, with “%1” as 100%. Change is that minus 100%, and has a sign. Higher is faster.</source>
        <translation>相対値は、「%1」を 100% としたときの性能です。変化率は、そこから 100% を引いた値です。どちらも大きいほど高速です。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (暫定)</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>並列数</translation>
    </message>
    <message>
        <source>Baseline&apos;s value</source>
        <translation>基準の値</translation>
    </message>
    <message>
        <source>Relative (%, baseline = 100)</source>
        <translation>相対値 (%、基準 = 100)</translation>
    </message>
    <message>
        <source>95% interval from (%)</source>
        <translation>95%信頼区間の下限 (%)</translation>
    </message>
    <message>
        <source>95% interval to (%)</source>
        <translation>95%信頼区間の上限 (%)</translation>
    </message>
    <message>
        <source>Change (%, baseline = 0)</source>
        <translation>変化率 (%、基準 = 0)</translation>
    </message>
    <message>
        <source>%1 in %2 on each side</source>
        <translation>各構成とも%2・%1</translation>
    </message>
    <message>
        <source>The geometric mean of the rows above.</source>
        <translation>各テストの幾何平均です。</translation>
    </message>
    <message>
        <source>%1, kernel %2</source>
        <translation>%1、カーネル %2</translation>
    </message>
    <message>
        <source>Unknown CPU</source>
        <translation>不明な CPU</translation>
    </message>
    <message>
        <source>%1: mitigation status unknown</source>
        <translation>%1: 対策の状態は不明です</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vulnerability(s) need attention</source>
        <translation>
            <numerusform>%1: 確認が必要な脆弱性が %n 件あります</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no reported vulnerability needs attention</source>
        <translation>%1: 確認が必要な脆弱性は報告されていません</translation>
    </message>
    <message>
        <source>As the kernel reports it.</source>
        <translation>カーネルの報告に基づいています。</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>「%1」の推移</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Comment and notes</source>
        <translation>コメントとメモ</translation>
    </message>
    <message>
        <source>Also write an article: one HTML file, or a folder with Markdown and images. Needs the desktop program.</source>
        <translation>記事もエクスポートします。1 つの HTML ファイルか、Markdown と画像のフォルダーです。デスクトップ版が必要です。</translation>
    </message>
    <message>
        <source>A run is named by its id or its label; for show, compare and export also by a file&apos;s path. “mitibench-cli COMMAND --help” lists the options.</source>
        <translation>測定結果は ID またはラベルで指定します。show、compare、export ではファイルのパスも使えます。オプションは「mitibench-cli COMMAND --help」で確認できます。</translation>
    </message>
    <message>
        <source>What changed is unknown: not every side records its kernel.</source>
        <translation>カーネルが記録されていない構成があるため、何が変わったかは分かりません。</translation>
    </message>
    <message>
        <source>%1, samples of %2 s</source>
        <translation>%1、1 サンプル %2 秒</translation>
    </message>
    <message>
        <source>Log each step on standard error, for a bug report.</source>
        <translation>不具合の報告用に、処理の経過を標準エラー出力に記録します。</translation>
    </message>
    <message>
        <source>%1 takes the tests and options from the saved run, so “%2” cannot be given with it.</source>
        <translation>%1 は保存済みの測定結果のテストと設定を使うため、「%2」と同時には指定できません。</translation>
    </message>
    <message>
        <source>--article needs the name of a file or a folder, not “-”.</source>
        <translation>--article には「-」ではなく、ファイルまたはフォルダーの名前を指定してください。</translation>
    </message>
    <message>
        <source>“mitibench-cli run --resume %1” finishes it, until the next reboot.</source>
        <translation>再起動するまでは「mitibench-cli run --resume %1」で再開できます。</translation>
    </message>
    <message>
        <source>Finish an interrupted run, in the boot that it started in.</source>
        <translation>中断した測定を再開します。再起動した後は再開できません。</translation>
    </message>
    <message>
        <source>Each machine of “%1”</source>
        <translation>「%1」のマシン別の結果</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Markdown (Qiita, Zenn, GitHub)</source>
        <translation>Markdown (Qiita、Zenn、GitHub)</translation>
    </message>
    <message>
        <source>CSV for Excel</source>
        <translation>CSV (Excel 用)</translation>
    </message>
    <message>
        <source>CSV for scripts</source>
        <translation>CSV (スクリプト用)</translation>
    </message>
    <message numerus="yes">
        <source>Intervals come from the scatter between %n machine(s), each compared with itself.</source>
        <translation>
            <numerusform>信頼区間は、%n 台のマシンごとに前後を比較し、そのばらつきから求めています。</numerusform>
        </translation>
    </message>
    <message>
        <source>A later Mitibench recorded “%1”. Update Mitibench to read it.</source>
        <translation>新しいバージョンの Mitibench が「%1」を記録しています。内容を読むには Mitibench を更新してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n スレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>LINPACK, %1</source>
        <translation>LINPACK (%1)</translation>
    </message>
    <message>
        <source>“%1” looks like a command without a name. Put one in front, as in --command &apos;mine=%1&apos;.</source>
        <translation>「%1」は名前のないコマンドのようです。--command &apos;mine=%1&apos; のように、先頭に名前を付けてください。</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>比較方法</translation>
    </message>
    <message>
        <source>Steady figures and CPU time</source>
        <translation>定常値と CPU 時間</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均値</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>定常値</translation>
    </message>
    <message>
        <source>User CPU</source>
        <translation>ユーザー時間</translation>
    </message>
    <message>
        <source>System CPU</source>
        <translation>システム時間</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>定常</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Application tests, %1</source>
        <translation>アプリケーションテスト (%1)</translation>
    </message>
    <message>
        <source>With “average”, every row is judged by its plain averages alone.</source>
        <translation>average を指定すると、すべての行を平均値だけで判定します。</translation>
    </message>
    <message>
        <source>Where possible, the ratios leave out the noise of a shared CPU.</source>
        <translation>相対値は、可能な場合は CPU の共有によるばらつきを除いて求めています。</translation>
    </message>
    <message>
        <source>Cycles per operation</source>
        <translation>サイクル数/回</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>vulnerabilities: advice</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mitibench is measuring</source>
        <translation>Mitibench で測定中です</translation>
    </message>
    <message>
        <source>Install a newer kernel, and reboot.</source>
        <translation>新しいカーネルをインストールして、再起動してください。</translation>
    </message>
    <message>
        <source>Ask the host&apos;s operator to update the host&apos;s firmware and to pass its fixes on to this guest.</source>
        <translation>ホストのファームウェアの更新と、このゲストへの修正の反映を、ホストの管理者に依頼してください。</translation>
    </message>
    <message>
        <source>Update the machine&apos;s firmware and the kernel.</source>
        <translation>マシンのファームウェアとカーネルを更新してください。</translation>
    </message>
    <message>
        <source>It matters only while this machine runs virtual machines; if it does, boot with %1.</source>
        <translation>影響があるのは、このマシンで仮想マシンを動かす場合だけです。その場合は %1 を付けて起動してください。</translation>
    </message>
    <message>
        <source>If the kernel was booted with a parameter such as %1, remove it; if not, install a newer kernel.</source>
        <translation>%1 などの起動パラメーターを指定していれば削除し、指定していなければ新しいカーネルをインストールしてください。</translation>
    </message>
    <message>
        <source>No boot parameter turned it off, so install a newer kernel, and if that does not help, ask the host&apos;s operator for the CPU features that it needs.</source>
        <translation>起動パラメーターでは無効にされていません。新しいカーネルをインストールし、それでも解消しなければ、必要な CPU 機能の提供をホストの管理者に依頼してください。</translation>
    </message>
    <message>
        <source>No boot parameter turned it off, so the kernel may be built without it: install a newer kernel from your distribution.</source>
        <translation>起動パラメーターで無効にされてはいないため、カーネルが対策なしでビルドされた可能性があります。ディストリビューションの新しいカーネルをインストールしてください。</translation>
    </message>
    <message>
        <source>Mitibench does not know this wording: update the kernel and the microcode, and see the kernel&apos;s guide “Hardware vulnerabilities”.</source>
        <translation>Mitibench が対応していない表記です。カーネルとマイクロコードを更新し、カーネルのドキュメント「Hardware vulnerabilities」を参照してください。</translation>
    </message>
    <message>
        <source>Add %1 to the kernel&apos;s boot parameters, and reboot.</source>
        <translation>カーネルの起動パラメーターに %1 を追加して、再起動してください。</translation>
    </message>
    <message>
        <source>Ask the host&apos;s operator whether other guests share this one&apos;s CPU cores through SMT.</source>
        <translation>このゲストの CPU コアを SMT でほかのゲストと共有していないか、ホストの管理者に確認してください。</translation>
    </message>
    <message>
        <source>If you run code or guests that you do not trust, boot with mitigations=auto,nosmt, which turns SMT off and so leaves one thread for each core.</source>
        <translation>信頼できないコードやゲストを動かす場合は、mitigations=auto,nosmt を付けて起動してください (SMT が無効になり、各コアが 1 スレッドになります)。</translation>
    </message>
    <message>
        <source>Ask the host&apos;s operator: only the host can tell whether this guest is protected.</source>
        <translation>このゲストが保護されているかどうかはホストでしか分からないため、ホストの管理者に確認してください。</translation>
    </message>
    <message>
        <source>Run “sysctl kernel.unprivileged_bpf_disabled=2” as root, which needs no reboot.</source>
        <translation>root で「sysctl kernel.unprivileged_bpf_disabled=2」を実行してください (再起動は不要です)。</translation>
    </message>
    <message>
        <source>Rebuild with retpolines the module that the kernel&apos;s log names, and reboot.</source>
        <translation>カーネルのログに名前が出ているモジュールを retpoline 付きでビルドし直して、再起動してください。</translation>
    </message>
    <message>
        <source>The CPU&apos;s maker has not said whether it is affected and offers no fix, so only a newer CPU is known to be safe.</source>
        <translation>CPU のメーカーは影響の有無を公表しておらず、修正も提供していないため、安全と確認できるのは新しい CPU だけです。</translation>
    </message>
    <message>
        <source>Remove %1 from the kernel&apos;s boot parameters, and reboot.</source>
        <translation>カーネルの起動パラメーターから %1 を削除して、再起動してください。</translation>
    </message>
    <message>
        <source>Ask the host&apos;s operator to update the host&apos;s microcode and to pass its fixes on to this guest.</source>
        <translation>ホストのマイクロコードの更新と、このゲストへの修正の反映を、ホストの管理者に依頼してください。</translation>
    </message>
    <message>
        <source>Update your distribution&apos;s microcode package or the BIOS, and reboot.</source>
        <translation>ディストリビューションのマイクロコードパッケージか BIOS を更新して、再起動してください。</translation>
    </message>
    <message>
        <source>This kernel does not report it: install a newer kernel to find out.</source>
        <translation>このカーネルは状態を報告しないため、確認するには新しいカーネルをインストールしてください。</translation>
    </message>
    <message>
        <source>a fence before each of the kernel&apos;s indirect branches</source>
        <translation>カーネルの間接分岐ごとのフェンス</translation>
    </message>
    <message>
        <source>flushing the level-1 cache at each kernel exit</source>
        <translation>カーネルから戻るたびの L1 キャッシュのフラッシュ</translation>
    </message>
    <message>
        <source>a store barrier at each kernel entry and exit</source>
        <translation>カーネルに出入りするたびのストアバリア</translation>
    </message>
    <message>
        <source>flushing the branch predictor at each switch of process</source>
        <translation>プロセス切り替えごとの分岐予測器のフラッシュ</translation>
    </message>
    <message>
        <source>not predicting indirect branches</source>
        <translation>間接分岐予測の停止</translation>
    </message>
    <message>
        <source>The firmware has locked it on, so no parameter turns it off.</source>
        <translation>ファームウェアが有効のまま固定しているため、パラメーターでは無効にできません。</translation>
    </message>
    <message numerus="yes">
        <source>Measured in %n pair(s) of samples. %1</source>
        <translation>
            <numerusform>%n ペアのサンプルで測定しました。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Intervals include the scatter between boots: %1.</source>
        <translation>信頼区間には、起動ごとのばらつきが含まれます (%1)。</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>すべて同じ</translation>
    </message>
    <message>
        <source>performance cores</source>
        <translation>高性能コア</translation>
    </message>
    <message>
        <source>middle cores</source>
        <translation>中間性能のコア</translation>
    </message>
    <message>
        <source>efficiency cores</source>
        <translation>高効率コア</translation>
    </message>
    <message>
        <source>On AMD&apos;s Zen 2 CPUs, a vector register can keep data of another program. Newer microcode mends it, and so do kernels since July 2023.</source>
        <translation>AMD の Zen 2 CPU では、ベクトルレジスターにほかのプログラムのデータが残ることがあります。新しいマイクロコード、または 2023 年 7 月以降のカーネルで修正されます。</translation>
    </message>
    <message>
        <source>On some Intel CPUs, an instruction with a needless prefix can crash the machine or raise a program&apos;s privileges. Only newer microcode mends it.</source>
        <translation>一部の Intel CPU では、不要なプレフィックスの付いた命令によって、マシンの停止やプログラムの権限昇格が起こり得ます。新しいマイクロコードでのみ修正されます。</translation>
    </message>
    <message>
        <source>The form of L1TF that reads the memory of Intel&apos;s SGX enclaves. Only newer microcode mends it, and the kernel&apos;s l1tf line does not cover it.</source>
        <translation>L1TF のうち、Intel SGX のエンクレーブのメモリを読み取るものです。新しいマイクロコードでのみ修正され、カーネルの l1tf の報告には含まれません。</translation>
    </message>
    <message>
        <source>Speculation can read system registers. Only newer microcode or firmware mends it.</source>
        <translation>投機的実行によって、システムレジスターを読み取られることがあります。新しいマイクロコードかファームウェアでのみ修正されます。</translation>
    </message>
    <message>
        <source>Unknown: the kernel does not report this flaw, so Mitibench cannot tell whether this machine has it.</source>
        <translation>カーネルがこの脆弱性を報告しないため、このマシンが該当するかどうかは Mitibench では判断できません。</translation>
    </message>
    <message>
        <source>There is nothing to turn off.</source>
        <translation>無効にできるものはありません。</translation>
    </message>
    <message>
        <source>A form of Spectre v2 that steers the kernel&apos;s branches through the history of a program&apos;s. The kernel reports it within its spectre_v2 line.</source>
        <translation>Spectre v2 の一種で、プログラムの分岐履歴を通じてカーネルの分岐を誘導します。カーネルは spectre_v2 の報告の中で状態を示します。</translation>
    </message>
    <message>
        <source>A boot parameter that turns off every mitigation that the kernel can turn off. What is built into the kernel or locked in microcode stays.</source>
        <translation>カーネルが無効にできる対策を、すべて無効にする起動パラメーターです。カーネルに組み込まれた対策や、マイクロコードで固定された対策は残ります。</translation>
    </message>
    <message>
        <source>Of the chart: change (the default), all-changes, interaction, relative, index, copies, linpack or timeline.</source>
        <translation>グラフの種類: change (デフォルト)、all-changes、interaction、relative、index、copies、linpack、timeline。</translation>
    </message>
    <message>
        <source>Where the article&apos;s Markdown is to be posted.</source>
        <translation>記事の Markdown の投稿先。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count and a verdict</comment>
        <translation>%2 %1 件</translation>
    </message>
    <message numerus="yes">
        <source>%n more result(s)</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>noise unknown</source>
        <translation>ばらつき不明</translation>
    </message>
    <message>
        <source>Change in speed: %1</source>
        <translation>性能の変化: %1</translation>
    </message>
    <message>
        <source>Two changes, alone and together: %1</source>
        <translation>2 つの変更の影響 (個別と両方): %1</translation>
    </message>
    <message>
        <source>Change in speed</source>
        <translation>性能の変化</translation>
    </message>
    <message>
        <source>Change in every test</source>
        <translation>全テストの変化</translation>
    </message>
    <message>
        <source>Two changes, alone and together</source>
        <translation>2 つの変更の影響 (個別と両方)</translation>
    </message>
    <message>
        <source>The shaded band is ±2%.</source>
        <translation>網掛けの範囲は ±2% です。</translation>
    </message>
    <message>
        <source>GFLOPS: %1</source>
        <translation>GFLOPS: %1</translation>
    </message>
    <message>
        <source>Index of each test: %1</source>
        <translation>テストごとのスコア: %1</translation>
    </message>
    <message>
        <source>Time of one operation: %1</source>
        <translation>1 回あたりの時間: %1</translation>
    </message>
    <message>
        <source>The change to the mitigation for %1 is a possible cause.</source>
        <translation>%1 の対策が変わったことが原因かもしれません。</translation>
    </message>
    <message>
        <source>It is provisional, because a side was measured in only one boot.</source>
        <translation>1 回の起動でしか測定していない構成があるため、結果は暫定です。</translation>
    </message>
    <message>
        <source>%1, noise unknown</source>
        <translation>%1、ばらつき不明</translation>
    </message>
    <message>
        <source>“%1” scored %2 of “%3”</source>
        <translation>「%1」のスコアは「%3」の %2 でした</translation>
    </message>
    <message>
        <source>“%1” is slower on some machines</source>
        <translation>「%1」は一部のマシンで遅くなりました</translation>
    </message>
    <message>
        <source>CPU clock</source>
        <translation>CPU クロック</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>These runs cannot tell whether “%1” changed the speed</source>
        <translation>「%1」で性能が変わったかどうかは、この測定結果では判定できません</translation>
    </message>
    <message>
        <source>“%1” has no result in common with the baseline</source>
        <translation>「%1」には基準と共通の結果がありません</translation>
    </message>
    <message>
        <source>%1 That may explain the slowdown of %2.</source>
        <translation>%1次のテストが遅くなったのは、その影響かもしれません: %2。</translation>
    </message>
    <message>
        <source>%1 That may explain the gain of %2.</source>
        <translation>%1次のテストが速くなったのは、その影響かもしれません: %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n コア</numerusform>
        </translation>
    </message>
    <message>
        <source>microcode %1</source>
        <translation>マイクロコード %1</translation>
    </message>
    <message>
        <source>virtual machine</source>
        <translation>仮想マシン</translation>
    </message>
    <message>
        <source>on battery</source>
        <translation>バッテリー駆動</translation>
    </message>
    <message>
        <source>Cost on this machine</source>
        <translation>このマシンでのコスト</translation>
    </message>
    <message>
        <source>Risk if turned off</source>
        <translation>無効にした場合のリスク</translation>
    </message>
    <message>
        <source>No result stands clear of the noise. All of them are at the end.</source>
        <translation>ばらつきをはっきり超える変化はありませんでした。すべての結果は記事の最後に載せています。</translation>
    </message>
    <message>
        <source>These are the main results. All of them are at the end.</source>
        <translation>主な結果は次のとおりです。すべての結果は記事の最後に載せています。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>“Slower” and “faster” mean that the change stands clear of the noise, with allowance for the number of tests. “Same” means that the whole interval is within 2%. A result with neither may or may not have changed.</source>
        <translation>「低下」と「向上」は、テストの数の多さを考慮しても、ばらつきでは説明できない変化があったという意味です。「同等」は、信頼区間全体が ±2% に収まったという意味です。それ以外の結果は、変化があったともなかったとも言えません。</translation>
    </message>
    <message>
        <source>An update changes more than mitigations, and other machines and programs will differ.</source>
        <translation>アップデートで変わるのは脆弱性対策だけではありません。また、マシンやプログラムが違えば結果も変わります。</translation>
    </message>
    <message>
        <source>This is a virtual machine, which cannot see changes to its host.</source>
        <translation>仮想マシンでの測定のため、ホスト側の変更は把握できません。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>注意点</translation>
    </message>
    <message>
        <source>How to repeat it</source>
        <translation>再現手順</translation>
    </message>
    <message>
        <source>Run the same program before and after the change, and give both logs to Mitibench.</source>
        <translation>変更の前後で同じプログラムを実行し、両方のログを Mitibench にインポートします。</translation>
    </message>
    <message>
        <source>This command measures both sides, without a reboot.</source>
        <translation>次のコマンドで、再起動せずに両方の状態を測定できます。</translation>
    </message>
    <message>
        <source>Measure, apply the change and reboot, measure again, and compare.</source>
        <translation>変更前に一度測定し、変更を適用して再起動したら、もう一度測定して比較します。</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>測定結果の一覧</translation>
    </message>
    <message>
        <source>%1: its effect on speed, measured on %2</source>
        <translation>%1 の性能への影響を %2 で測定した</translation>
    </message>
    <message>
        <source>%1: its effect on speed</source>
        <translation>%1 の性能への影響を測定した</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>考察</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>On AMD CPUs, a program can plant false entries in the return address predictor.</source>
        <translation>AMD の CPU では、プログラムがリターンアドレス予測器に偽のエントリーを注入できます。</translation>
    </message>
    <message>
        <source>All programs pay for %1.</source>
        <translation>すべてのプログラムに、%1のコストがかかります。</translation>
    </message>
    <message>
        <source>None: this CPU is not affected.</source>
        <translation>この CPU は影響を受けないため、コストはかかりません。</translation>
    </message>
    <message>
        <source>None: nothing protects against it.</source>
        <translation>対策されていないため、コストはかかりません。</translation>
    </message>
    <message>
        <source>None: nothing extra has to run for it.</source>
        <translation>追加の処理が不要なため、コストはかかりません。</translation>
    </message>
    <message>
        <source>%1 MiB/s</source>
        <translation>%1 MiB/秒</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1 回/秒</translation>
    </message>
    <message>
        <source>%1/min</source>
        <translation>%1 回/分</translation>
    </message>
    <message>
        <source>cannot tell: may be chance</source>
        <translation>判定不能 (偶然の可能性)</translation>
    </message>
    <message>
        <source>None: no mitigation runs for all programs.</source>
        <translation>すべてのプログラムに適用される対策がないため、コストはかかりません。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Largest losses: %1.</source>
        <translation>低下が大きいテスト: %1。</translation>
    </message>
    <message>
        <source>Largest gains: %1.</source>
        <translation>向上が大きいテスト: %1。</translation>
    </message>
    <message>
        <source>Only programs that ask for it pay, and those in some sandboxes.</source>
        <translation>保護を要求したプログラムと、一部のサンドボックス内のプログラムにだけコストがかかります。</translation>
    </message>
    <message>
        <source>Print what would be saved, and save nothing.</source>
        <translation>保存される内容を表示するだけで、保存はしません。</translation>
    </message>
    <message>
        <source>Parallel copies. Repeatable; by default 1, and UnixBench&apos;s tests also run with one for each usable CPU.</source>
        <translation>並列数。複数指定できます。デフォルトは 1 で、UnixBench のテストは、使用可能な CPU 数と同じ並列数でも実行します。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Results or index values?</source>
        <translation>測定値かスコアか不明</translation>
    </message>
    <message>
        <source>Left out: another column&apos;s index</source>
        <translation>除外: ほかの列のスコア</translation>
    </message>
    <message>
        <source>Left out: ratios</source>
        <translation>除外: 比率</translation>
    </message>
    <message>
        <source>Left out: UnixBench&apos;s baselines</source>
        <translation>除外: UnixBench の基準値</translation>
    </message>
    <message>
        <source>Left out: a repeat</source>
        <translation>除外: 重複</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>A whole run</source>
        <translation>測定結果全体</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) would be saved.</source>
        <translation>
            <numerusform>保存される測定結果は %n 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>lower is faster</source>
        <translation>小さいほど高速</translation>
    </message>
    <message>
        <source>%1, lower is faster</source>
        <translation>%1 (小さいほど高速)</translation>
    </message>
    <message>
        <source>Other benchmarks</source>
        <translation>ほかのベンチマーク</translation>
    </message>
    <message>
        <source>Other benchmarks, %1</source>
        <translation>ほかのベンチマーク (%1)</translation>
    </message>
    <message>
        <source>Results</source>
        <comment>and not index values</comment>
        <translation>測定値</translation>
    </message>
    <message>
        <source>In %4, “%1” ran at %2 of the speed of “%3”</source>
        <translation>%4 では、「%1」の速度は「%3」の %2 でした</translation>
    </message>
    <message>
        <source>The baseline&apos;s timer is on.</source>
        <translation>基準の自動測定は有効です。</translation>
    </message>
    <message>
        <source>The baseline&apos;s timer is off.</source>
        <translation>基準の自動測定は無効です。</translation>
    </message>
    <message>
        <source>Boots measured of this configuration: %1 of %2.</source>
        <translation>この構成では、起動 %2 回分のうち %1 回分を測定済みです。</translation>
    </message>
    <message>
        <source>What to measure off against on. Without --kernel, the default is all.</source>
        <translation>無効と有効を比べる対策。--kernel がない場合のデフォルトは all です。</translation>
    </message>
    <message>
        <source>Who makes the boots. The default is this machine&apos;s boot loader.</source>
        <translation>起動を切り替える方式。デフォルトはこのマシンのブートローダーです。</translation>
    </message>
    <message>
        <source>The least time to settle after a boot, and the countdown before the next; by default 30.</source>
        <translation>起動後に負荷が落ち着くのを待つ最短の秒数と、再起動までのカウントダウンの秒数。デフォルトは 30 です。</translation>
    </message>
    <message>
        <source>Agree to the plan, and to its reboots.</source>
        <translation>表示された計画と、それに伴う再起動に同意します。</translation>
    </message>
    <message>
        <source>Of each boot&apos;s run; by default quick.</source>
        <translation>各起動での測定のプリセット。デフォルトは quick です。</translation>
    </message>
    <message>
        <source>The automatic way is refused.</source>
        <translation>自動方式は使えません。</translation>
    </message>
    <message>
        <source>Nothing was started. Add --yes to agree to this plan.</source>
        <translation>まだ開始していません。この計画でよければ、--yes を付けて実行してください。</translation>
    </message>
    <message>
        <source>Started. “mitibench-cli experiment status” tells where it stands, and “cancel” ends it.</source>
        <translation>開始しました。「mitibench-cli experiment status」で状況を確認でき、「cancel」で中止できます。</translation>
    </message>
    <message>
        <source>No experiment is left. Its runs stay saved, and the next boot is the normal one.</source>
        <translation>進行中の実験はありません。測定結果はそのまま残り、次回は通常どおり起動します。</translation>
    </message>
    <message>
        <source>Have quick runs taken while the machine is idle, so that every update has a “before”.</source>
        <translation>アイドル時に自動でクイック測定を行い、アップデート前の結果を常に用意しておきます。</translation>
    </message>
    <message>
        <source>“mitibench-cli experiment” measures these costs across reboots. Your default boot never changes.</source>
        <translation>「mitibench-cli experiment」は、これらのコストを再起動をはさんで測定します。デフォルトの起動設定は変わりません。</translation>
    </message>
    <message>
        <source>An update has had a cost</source>
        <translation>アップデートによる性能低下が見つかりました</translation>
    </message>
    <message>
        <source>Reboot as usual, into Linux %1.</source>
        <translation>通常どおり再起動し、Linux %1 を起動してください。</translation>
    </message>
    <message>
        <source>Select the entry for Linux %1; GRUB may list it under “Advanced options”.</source>
        <translation>Linux %1 のエントリーを選びます。GRUB では「Advanced options」の中にある場合があります。</translation>
    </message>
    <message>
        <source>The machine reboots in %1. Save your work.</source>
        <translation>あと %1で再起動します。作業を保存してください。</translation>
    </message>
    <message>
        <source>The machine reboots by itself.</source>
        <translation>マシンは自動で再起動します。</translation>
    </message>
    <message>
        <source>This boot is on the side “%1”, which is not the one that is due.</source>
        <translation>現在は「%1」の条件で起動していますが、次に測定するのは別の条件です。</translation>
    </message>
    <message>
        <source>This boot has a kernel or parameters of neither side.</source>
        <translation>現在のカーネルまたは起動パラメーターは、どの条件とも一致しません。</translation>
    </message>
    <message>
        <source>After the boot, open Mitibench, or run “mitibench-cli experiment continue”.</source>
        <translation>起動したら Mitibench を開くか、「mitibench-cli experiment continue」を実行してください。</translation>
    </message>
    <message>
        <source>The kernel confirms that this side is in effect.</source>
        <translation>この条件で起動したことを、カーネルの報告で確認しました。</translation>
    </message>
    <message>
        <source>The kernel confirms what is off: %1.</source>
        <translation>次の対策が無効になったことを、カーネルの報告で確認しました: %1。</translation>
    </message>
    <message>
        <source>It is measured once the machine has settled. Please leave it alone.</source>
        <translation>マシンの負荷が落ち着いたら測定します。操作せずにお待ちください。</translation>
    </message>
    <message>
        <source>Close other programs, and measure it.</source>
        <translation>ほかのプログラムを閉じてから測定してください。</translation>
    </message>
    <message>
        <source>Guided: you choose each boot at the boot menu</source>
        <translation>ガイド付き (起動メニューで毎回選択)</translation>
    </message>
    <message>
        <source>Automatic, through %1</source>
        <translation>自動 (%1 を使用)</translation>
    </message>
    <message>
        <source>What do the update from %1 and the mitigations cost, apart and together?</source>
        <translation>%1 からのアップデートと対策、それぞれのコストと合計は？</translation>
    </message>
    <message>
        <source>What did the update from %1 cost?</source>
        <translation>%1 からのアップデートのコストは？</translation>
    </message>
    <message>
        <source>What do all my mitigations cost?</source>
        <translation>すべての対策のコストは？</translation>
    </message>
    <message>
        <source>What does the mitigation for %1 cost?</source>
        <translation>%1 の対策のコストは？</translation>
    </message>
    <message>
        <source>Half of the boots are unprotected.</source>
        <translation>起動の半数は、対策を無効にして行います。</translation>
    </message>
    <message>
        <source>Run nothing in them that you do not trust: no browser, no guests, no other users.</source>
        <translation>その間は、信頼できないものを実行しないでください。ブラウザーやゲストの実行、ほかのユーザーのログインも避けてください。</translation>
    </message>
    <message>
        <source>An older kernel lacks later fixes and may lack your drivers. The result is the cost of the whole update, not of its mitigations alone.</source>
        <translation>古いカーネルにはその後の修正がなく、必要なドライバーがないこともあります。結果は対策だけでなく、アップデート全体のコストです。</translation>
    </message>
    <message>
        <source>The machine reboots %1 times without asking again, and unsaved work is lost. It needs an administrator&apos;s password once.</source>
        <translation>マシンは以後、確認なしで %1 回再起動し、保存していない作業は失われます。管理者のパスワードが 1 回必要です。</translation>
    </message>
    <message>
        <source>The default boot entry stays as it is, and a crash or a power cut leads back to it. A boot that hangs needs someone to switch the machine off and on.</source>
        <translation>デフォルトの起動エントリーは変更されず、クラッシュや電源断の後はそこに戻ります。起動が途中で止まった場合は、電源を入れ直す必要があります。</translation>
    </message>
    <message>
        <source>kexec skips the firmware, which some devices do not survive.</source>
        <translation>kexec はファームウェアを経由しないため、正しく動かなくなるデバイスがあります。</translation>
    </message>
    <message>
        <source>An encrypted disk may ask for its passphrase at every boot, also where a TPM usually unlocks it.</source>
        <translation>暗号化されたディスクでは、普段は TPM で解除している場合でも、起動のたびにパスフレーズを求められることがあります。</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Added parameters</source>
        <translation>追加パラメーター</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>測定済み</translation>
    </message>
    <message>
        <source>Your normal boot</source>
        <translation>通常の起動</translation>
    </message>
    <message>
        <source>%1 boots are measured, for %2 each. With the reboots it takes about %3 minutes.</source>
        <translation>%1 回起動し、%2ずつ測定します。再起動を含めて約 %3 分かかります。</translation>
    </message>
    <message>
        <source>Next is boot %1 of %2: %3</source>
        <translation>次は %1 回目の起動です (全 %2 回): %3</translation>
    </message>
    <message>
        <source>This is boot %1 of %2: %3</source>
        <translation>現在は %1 回目の起動です (全 %2 回): %3</translation>
    </message>
    <message>
        <source>All boots are measured. Next is your normal boot</source>
        <translation>測定はすべて終わりました。次は通常どおり起動します</translation>
    </message>
    <message>
        <source>The experiment has finished</source>
        <translation>実験が完了しました</translation>
    </message>
    <message>
        <source>%1 of %2 boots were measured, and their runs are saved.</source>
        <translation>全 %2 回のうち %1 回の起動で測定し、結果を保存しました。</translation>
    </message>
    <message>
        <source>The experiment has stopped</source>
        <translation>実験は途中で停止しました</translation>
    </message>
    <message>
        <source>Mitigations on</source>
        <translation>対策あり</translation>
    </message>
    <message>
        <source>Mitigations off</source>
        <translation>対策なし</translation>
    </message>
    <message>
        <source>%1 mitigation on</source>
        <translation>%1 対策あり</translation>
    </message>
    <message>
        <source>%1 mitigation off</source>
        <translation>%1 対策なし</translation>
    </message>
    <message>
        <source>Do it on that machine, through ssh. Its runs are saved here too.</source>
        <translation>ssh で接続したマシンで実行します。測定結果はこのマシンにも保存されます。</translation>
    </message>
    <message>
        <source>Answer another Mitibench, which calls this through ssh.</source>
        <translation>ssh 経由で呼び出した別の Mitibench に応答します。</translation>
    </message>
    <message>
        <source>Only the runs with this label.</source>
        <translation>このラベルの測定結果だけを表示します。</translation>
    </message>
    <message>
        <source>Only the runs of this machine since it booted.</source>
        <translation>このマシンで今回の起動以降に測定したものだけを表示します。</translation>
    </message>
    <message>
        <source>--root and --host contradict each other.</source>
        <translation>--root と --host は同時に指定できません。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>“%1” against “%2” on each machine</source>
        <translation>「%2」に対する「%1」の性能 (マシン別)</translation>
    </message>
    <message>
        <source>%1. Each dot is one machine.</source>
        <translation>%1。点はそれぞれ 1 台のマシンです。</translation>
    </message>
    <message numerus="yes">
        <source>All %n machine(s)</source>
        <translation>
            <numerusform>全 %n 台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more machine(s) stand out.</source>
        <translation>
            <numerusform>ほかに %n 台が傾向から外れています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each CPU model of “%1”: %2</source>
        <translation>「%1」の CPU モデル別: %2</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message numerus="yes">
        <source>The typical one of %n machine(s) changed by %1 in %2.</source>
        <translation>
            <numerusform>%n 台の中央値では、%2が %1 変化しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>None stands out.</source>
        <translation>傾向から外れたマシンはありません。</translation>
    </message>
    <message>
        <source>Standing out: %1.</source>
        <translation>傾向から外れたマシン: %1。</translation>
    </message>
    <message>
        <source>Missing from “%1”: %2.</source>
        <translation>「%1」に結果がないマシン: %2。</translation>
    </message>
    <message>
        <source>--fail-on-undecided and --allow-undecided contradict each other.</source>
        <translation>--fail-on-undecided と --allow-undecided は同時に指定できません。</translation>
    </message>
    <message>
        <source>Exit with 3 if a loss of at least this much is confirmed, or a test newly fails.</source>
        <translation>この値以上の性能低下が確認されるか、テストが新たに失敗した場合に、終了ステータス 3 を返します。</translation>
    </message>
    <message>
        <source>Exit with 4 if such a loss is neither confirmed nor ruled out. This is the default.</source>
        <translation>その性能低下を確認も否定もできない場合に、終了ステータス 4 を返します (デフォルト)。</translation>
    </message>
    <message>
        <source>Exit with 0 instead.</source>
        <translation>確認も否定もできない場合に、4 ではなく終了ステータス 0 を返します。</translation>
    </message>
    <message>
        <source>The gate is undecided unless every machine was measured on a new kernel.</source>
        <translation>すべてのマシンを新しいカーネルで測定していなければ、合否を保留します。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>%1 ran in “%2”, but failed in “%3”</source>
        <translation>次のテストは「%2」では動作しましたが、「%3」では失敗しました: %1</translation>
    </message>
    <message>
        <source>“%1” is %2 slower in %3 (%4)</source>
        <translation>「%1」では%3が %2 遅くなりました (%4)</translation>
    </message>
    <message>
        <source>“%1” is %2 faster in %3 (%4)</source>
        <translation>「%1」では%3が %2 速くなりました (%4)</translation>
    </message>
    <message>
        <source>The CPU&apos;s clock changed by %2 in “%1”</source>
        <translation>「%1」では CPU クロックが %2 変化しました</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n テスト</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is slower in %n test(s)</source>
        <translation>
            <numerusform>「%1」では %n 件のテストが遅くなりました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is faster in %n test(s)</source>
        <translation>
            <numerusform>「%1」では %n 件のテストが速くなりました</numerusform>
        </translation>
    </message>
    <message>
        <source>no cost found</source>
        <translation>性能低下は未検出</translation>
    </message>
    <message>
        <source>No cost found: “%1” lost at most %2 in %3</source>
        <translation>「%1」で性能低下は見つかりませんでした。%3の低下は、あっても %2 以内です</translation>
    </message>
    <message>
        <source>No cost found: “%1” lost at most %2</source>
        <translation>「%1」で性能低下は見つかりませんでした。あっても %2 以内です</translation>
    </message>
    <message>
        <source>The scores are %1.</source>
        <translation>スコアはそれぞれ %1 です。</translation>
    </message>
    <message>
        <source>It is %1 slower in %2 (%3).</source>
        <translation>%2は %1 遅くなりました (%3)。</translation>
    </message>
    <message>
        <source>It is %1 faster in %2 (%3).</source>
        <translation>%2は %1 速くなりました (%3)。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a share and an area</comment>
        <translation>%2で %1</translation>
    </message>
    <message>
        <source>The bounds are %1.</source>
        <translation>分野別に見た低下の上限は、%1 です。</translation>
    </message>
    <message>
        <source>It may have lost up to %1.</source>
        <translation>性能低下があったとしても、%1 以内です。</translation>
    </message>
    <message>
        <source>A loss of %1 was seen, but may be chance.</source>
        <translation>%1 の低下が見られますが、偶然の可能性があります。</translation>
    </message>
    <message>
        <source>Slower tests: %1.</source>
        <translation>次のテストが遅くなりました: %1。</translation>
    </message>
    <message>
        <source>Faster tests: %1.</source>
        <translation>次のテストが速くなりました: %1。</translation>
    </message>
    <message>
        <source>What changed: %1.</source>
        <translation>変更点: %1。</translation>
    </message>
    <message>
        <source>Areas of “%1”</source>
        <translation>「%1」の分野別の結果</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>分野</translation>
    </message>
    <message>
        <source>Context switch</source>
        <translation>コンテキストスイッチ</translation>
    </message>
    <message>
        <source>Each system call</source>
        <translation>システムコール</translation>
    </message>
    <message>
        <source>Each context switch</source>
        <translation>コンテキストスイッチ</translation>
    </message>
    <message>
        <source>Each page fault</source>
        <translation>ページフォールト</translation>
    </message>
    <message>
        <source>%1 costs %2 more.</source>
        <translation>%1 1 回あたりの時間が %2 増えています。</translation>
    </message>
    <message>
        <source>%1 costs %2 less.</source>
        <translation>%1 1 回あたりの時間が %2 減っています。</translation>
    </message>
    <message>
        <source>%1 costs %2 more, which explains %3 of the %4 slower tests.</source>
        <translation>%1 1 回あたりの時間が %2 増えており、遅くなった %4 件のテストのうち %3 件はこれで説明できます。</translation>
    </message>
    <message>
        <source>%1 costs %2 less, which explains %3 of the %4 faster tests.</source>
        <translation>%1 1 回あたりの時間が %2 減っており、速くなった %4 件のテストのうち %3 件はこれで説明できます。</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>説明できるテスト</translation>
    </message>
    <message>
        <source>kernel work</source>
        <translation>カーネル処理</translation>
    </message>
    <message>
        <source>applications</source>
        <translation>アプリケーション</translation>
    </message>
    <message>
        <source>computation</source>
        <translation>計算処理</translation>
    </message>
    <message>
        <source>To settle it, take more samples: a single one shows nothing of the noise.</source>
        <translation>判定するには、サンプル数を増やしてください。1 つだけでは、ばらつきが分かりません。</translation>
    </message>
    <message>
        <source>To settle it, take more pairs.</source>
        <translation>判定するには、ペア数を増やしてください。</translation>
    </message>
    <message>
        <source>To settle it, measure each side again. Four runs on each would halve the uncertainty.</source>
        <translation>判定するには、両方の構成をもう一度測定してください。4 回ずつ測定すると、信頼区間の幅は半分になります。</translation>
    </message>
    <message>
        <source>To settle it, measure again while no other program is at work.</source>
        <translation>判定するには、ほかのプログラムを止めて測定し直してください。</translation>
    </message>
    <message>
        <source>To settle it, use a quieter machine: with this noise it would take more than 20 boots a side.</source>
        <translation>判定するには、ばらつきの小さいマシンを使ってください。このままでは、各構成で 20 回を超える起動が必要です。</translation>
    </message>
    <message>
        <source>To settle it, measure each side in %1 separate boots, taking turns if you can.</source>
        <translation>判定するには、各構成を、できれば交互に %1 回ずつ起動して測定してください。</translation>
    </message>
    <message>
        <source>Results marked “steady” leave out the noise of a shared CPU. An index is a score, and keeps that noise.</source>
        <translation>「定常」の結果は、CPU の共有によるばらつきを除いたものです。スコアには、そのばらつきが含まれます。</translation>
    </message>
    <message>
        <source>Nine times in ten, this machine can show a loss of %1 in %2 across a reboot, and of %3 within half an hour without one.</source>
        <translation>このマシンで 90% の確率で検出できる%2の性能低下は、再起動をはさむ場合で %1、再起動せず 30 分以内に測定する場合で %3 です。</translation>
    </message>
    <message>
        <source>UnixBench&apos;s score: the geometric mean of its tests&apos; plain averages.</source>
        <translation>UnixBench のスコアで、各テストの平均値を幾何平均したものです。</translation>
    </message>
    <message>
        <source>System calls, switching between processes, memory and files.</source>
        <translation>システムコール、プロセスの切り替え、メモリ、ファイルの処理です。</translation>
    </message>
    <message>
        <source>A web server and a database.</source>
        <translation>Web サーバーとデータベースです。</translation>
    </message>
    <message>
        <source>Work that hardly enters the kernel.</source>
        <translation>カーネルをほとんど使わない処理です。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Do not mask the passwords and tokens in commands.</source>
        <translation>コマンド中のパスワードやトークンを伏せ字にしません。</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 は 1 回だけ指定できます。</translation>
    </message>
    <message>
        <source>For 30 days, “mitibench-cli restore RUN” brings a deleted run back.</source>
        <translation>30 日間は「mitibench-cli restore RUN」で元に戻せます。</translation>
    </message>
    <message>
        <source>With “--way guided” you choose each boot at the boot menu.</source>
        <translation>「--way guided」では、起動メニューで毎回の起動を自分で選びます。</translation>
    </message>
    <message>
        <source>“mitibench-cli experiment cancel --stay” stays in this boot.</source>
        <translation>再起動しない場合は「mitibench-cli experiment cancel --stay」を実行してください。</translation>
    </message>
    <message>
        <source>Cancel without leaving a boot that has mitigations off.</source>
        <translation>対策が無効なままでも、再起動せずに中止します。</translation>
    </message>
    <message>
        <source>Compare runs with a baseline; by default, those before and after the latest update.</source>
        <translation>測定結果を基準と比較します。デフォルトでは、直近のアップデートの前後を比較します。</translation>
    </message>
    <message>
        <source>Move saved runs into the bin.</source>
        <translation>保存した測定結果をごみ箱に移します。</translation>
    </message>
    <message>
        <source>Take deleted runs out of the bin.</source>
        <translation>削除した測定結果をごみ箱から戻します。</translation>
    </message>
    <message>
        <source>The working folder no longer exists. Change to another.</source>
        <translation>作業フォルダーが存在しません。別のフォルダーに移動してください。</translation>
    </message>
    <message>
        <source>Reboot, and open the boot menu: hold Shift or tap Esc for GRUB, or hold Space for systemd-boot. If it stays hidden, reboot with “systemctl reboot --boot-loader-menu=60”; where that is refused, set GRUB_TIMEOUT=5 in /etc/default/grub and update GRUB.</source>
        <translation>再起動して、起動メニューを開きます。GRUB では Shift を押し続けるか Esc を連打し、systemd-boot では Space を押し続けます。メニューが出ない場合は「systemctl reboot --boot-loader-menu=60」で再起動します。それが使えない場合は、/etc/default/grub で GRUB_TIMEOUT=5 を設定して GRUB を更新します。</translation>
    </message>
    <message>
        <source>Press E, and give GRUB&apos;s user name and password if it asks. Add a space and “%1”, without the quotes, at the end of the line that starts with “linux”, or of systemd-boot&apos;s only line.</source>
        <translation>E を押し、求められたら GRUB のユーザー名とパスワードを入力します。「linux」で始まる行 (systemd-boot では唯一の行) の末尾に、スペースと「%1」を、かぎかっこを除いて追加します。</translation>
    </message>
    <message>
        <source>Boot with Ctrl+X, or in systemd-boot with Enter. The keys are those of a US keyboard. The parameters hold for one boot; install no kernel in it, which could inherit them.</source>
        <translation>Ctrl+X (systemd-boot では Enter) で起動します。キー配列は US 配列です。パラメーターは 1 回の起動にだけ適用されます。引き継がれるおそれがあるため、次に再起動するまではカーネルをインストールしないでください。</translation>
    </message>
    <message>
        <source>Some menus remember this choice. If you stop early, select Linux %1 once more.</source>
        <translation>メニューによっては、この選択が記憶されます。途中でやめる場合は、Linux %1 を選び直してください。</translation>
    </message>
    <message>
        <source>--timed and --figure contradict each other.</source>
        <translation>--timed と --figure は同時に指定できません。</translation>
    </message>
    <message>
        <source>Score the command by the first group of the last match in its output.</source>
        <translation>出力で最後に一致した箇所の、最初のキャプチャグループの数値でコマンドを評価します。</translation>
    </message>
    <message>
        <source>The unit of that figure.</source>
        <translation>その数値の単位。</translation>
    </message>
    <message>
        <source>That figure is a time, or another cost.</source>
        <translation>その数値を、時間のように小さいほど良い値として扱います。</translation>
    </message>
    <message>
        <source>Score the command by its time, whatever it prints and however constant that is.</source>
        <translation>出力の内容や時間のばらつきに関係なく、実行時間でコマンドを評価します。</translation>
    </message>
    <message>
        <source>Run this once before all, untimed. A server that it starts lives until the cleanup.</source>
        <translation>最初に 1 回実行します。時間には含めません。ここで起動したサーバーはクリーンアップまで動き続けます。</translation>
    </message>
    <message>
        <source>Run this before each execution, untimed.</source>
        <translation>毎回の実行前に実行します。時間には含めません。</translation>
    </message>
    <message>
        <source>Run this once after all, also after a cancel or a failure.</source>
        <translation>最後に 1 回実行します。中止や失敗の後にも実行します。</translation>
    </message>
    <message>
        <source>A running service whose CPU time is the command&apos;s own. Repeatable.</source>
        <translation>CPU 時間をコマンド自身の分として数える、実行中のサービス。複数指定できます。</translation>
    </message>
    <message>
        <source>Where the command runs; by default here.</source>
        <translation>コマンドを実行するフォルダー。デフォルトは現在のフォルダーです。</translation>
    </message>
    <message>
        <source>%1 must follow the --command that it belongs to.</source>
        <translation>%1 は、対象の --command の後に指定してください。</translation>
    </message>
    <message>
        <source>List the tests with their groups, and the saved workloads.</source>
        <translation>テストとそのグループ、保存したワークロードを一覧表示します。</translation>
    </message>
    <message>
        <source>Keep a command of your own by name.</source>
        <translation>自分のコマンドに名前を付けて保存します。</translation>
    </message>
    <message>
        <source>Observe a running program or the whole machine, for a forecast in comparisons.</source>
        <translation>実行中のプログラムかマシン全体を観測し、比較の際の予測に使います。</translation>
    </message>
    <message>
        <source>Measure a shell command of your own. Repeatable; the next ten options belong to the one before them.</source>
        <translation>自分のシェルコマンドを測定します。複数指定できます。続く 10 個のオプションは、直前の --command に適用されます。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>What comparisons call it. It replaces an earlier one of that name.</source>
        <translation>比較に表示する名前。同じ名前の以前の観測は置き換えられます。</translation>
    </message>
    <message>
        <source>How long to watch; by default 5.</source>
        <translation>観測する秒数。デフォルトは 5 です。</translation>
    </message>
    <message>
        <source>Watch nothing, and drop that program&apos;s forecasts.</source>
        <translation>観測せずに、そのプログラムの予測を削除します。</translation>
    </message>
    <message>
        <source>whole machine</source>
        <translation>マシン全体</translation>
    </message>
    <message>
        <source>Saved. Every comparison of this machine now says what the change would cost it.</source>
        <translation>保存しました。今後、このマシンの比較には、観測した対象への影響の予測が付きます。</translation>
    </message>
    <message>
        <source>“workload add” needs a name and a command, or a name that “workload list” offers.</source>
        <translation>「workload add」には、名前とコマンドか、「workload list」が示すテンプレートの名前が必要です。</translation>
    </message>
    <message>
        <source>Saved. “mitibench-cli workload try %1” runs it once, and “mitibench-cli run %1” measures it.</source>
        <translation>保存しました。「mitibench-cli workload try %1」で 1 回試し、「mitibench-cli run %1」で測定できます。</translation>
    </message>
    <message>
        <source>No workload is saved.</source>
        <translation>保存されたワークロードはありません。</translation>
    </message>
    <message>
        <source>Saved workloads:</source>
        <translation>保存されたワークロード:</translation>
    </message>
    <message>
        <source>To start from, with “mitibench-cli workload add NAME”:</source>
        <translation>テンプレート (「mitibench-cli workload add 名前」で追加できます):</translation>
    </message>
    <message>
        <source>The name of the workload is missing.</source>
        <translation>ワークロードの名前がありません。</translation>
    </message>
    <message>
        <source>Your %1 could not be judged</source>
        <translation>%1は判定できませんでした</translation>
    </message>
    <message>
        <source>Your %1 is %2 faster (%3)</source>
        <translation>%1は %2 速くなりました (%3)</translation>
    </message>
    <message>
        <source>Your %1 lost at most %2</source>
        <translation>%1の低下は最大 %2 です</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences of a title</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>“mitibench-cli watch” turns these times into a forecast for a running program.</source>
        <translation>「mitibench-cli watch」を使うと、これらの時間から実行中のプログラムへの影響を予測できます。</translation>
    </message>
    <message>
        <source>The time of your workloads comes on top. Each is tried before the first reboot.</source>
        <translation>所要時間には、ワークロードの実行時間が加わります。各ワークロードは、最初の再起動の前に試しに実行します。</translation>
    </message>
    <message>
        <source>The watched “%1” would lose %2 to %3 of its speed.</source>
        <translation>観測した「%1」の速度は %2～%3 低下する見込みです。</translation>
    </message>
    <message>
        <source>The watched “%1” would gain %2 to %3 in speed.</source>
        <translation>観測した「%1」の速度は %2～%3 向上する見込みです。</translation>
    </message>
    <message>
        <source>The watched “%1” would lose at most %2 of its speed.</source>
        <translation>観測した「%1」の速度低下は、最大 %2 の見込みです。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” runs at least %n time(s), with its warm-up.</source>
        <translation>
            <numerusform>「%1」は、ウォームアップを含めて少なくとも %n 回実行されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 s each, that takes about %2.</source>
        <translation>1 回 %1 秒なので、約 %2かかります。</translation>
    </message>
    <message>
        <source>It took %1 s, and is scored by that time.</source>
        <translation>%1 秒かかりました。この実行時間で評価します。</translation>
    </message>
    <message>
        <source>It took %1 s, and is scored by what it printed:</source>
        <translation>%1 秒かかりました。出力された次の数値で評価します。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>That may be a fixed duration, which is not judged. Name its figure, or confirm that its time is the work.</source>
        <translation>一定時間で終わるコマンドかもしれません。その場合は判定されません。読み取る数値のパターンを指定するか、実行時間で評価するよう指定してください。</translation>
    </message>
    <message>
        <source>“%1” kept %2 CPUs busy, and spent %3 of that time in the kernel.</source>
        <translation>「%1」は CPU を %2 個分使い、その時間の %3 をカーネル内で費やしました。</translation>
    </message>
    <message>
        <source>Each second it made %1 system calls, %2 context switches and %3 page faults.</source>
        <translation>1 秒あたりの回数は、システムコールが %1 回、コンテキストスイッチが %2 回、ページフォールトが %3 回でした。</translation>
    </message>
    <message>
        <source>Each second it made at least %1 system calls, %2 context switches and %3 page faults.</source>
        <translation>1 秒あたりの回数は、少なくともシステムコールが %1 回、コンテキストスイッチが %2 回、ページフォールトが %3 回でした。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>消費エネルギー</translation>
    </message>
    <message>
        <source>J a sample</source>
        <translation>J/サンプル</translation>
    </message>
    <message>
        <source>To settle it, name the command&apos;s figure, or confirm that its time is the work.</source>
        <translation>判定するには、コマンドが出力する数値を指定するか、実行時間で評価するよう指定してください。</translation>
    </message>
    <message>
        <source>index %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Mitibench changes no setting. It reboots only if you cancel while mitigations are off.</source>
        <translation>Mitibench は設定を変更しません。再起動するのは、対策が無効な間に中止した場合だけです。</translation>
    </message>
    <message>
        <source>An installed kernel to measure against this one; with --mitigation, as a 2 × 2. Guests also take an image, or two kernels.</source>
        <translation>現在のカーネルと比較する、インストール済みのカーネル。--mitigation と併用すると 2 × 2 になります。ゲストでは、イメージや 2 つのカーネルも指定できます。</translation>
    </message>
    <message>
        <source>A boot parameter to measure in guests. Repeatable.</source>
        <translation>ゲストで測定する起動パラメーター。複数指定できます。</translation>
    </message>
    <message>
        <source>Boot guests without KVM. It is for tests, and shows no cost.</source>
        <translation>KVM を使わずにゲストを起動します。動作確認用で、コストは分かりません。</translation>
    </message>
    <message>
        <source>Boots a side; by default 3, and of guests as many as the answer needs.</source>
        <translation>条件ごとの起動回数。デフォルトは 3 回で、ゲストでは結論が出るまで繰り返します。</translation>
    </message>
    <message>
        <source>“mitibench-cli experiment continue” goes on from there.</source>
        <translation>「mitibench-cli experiment continue」で続きから再開できます。</translation>
    </message>
    <message>
        <source>Measure a mitigation, or a switch of your own, off and on without a reboot.</source>
        <translation>対策や任意の設定のオンとオフを、再起動せずに比較します。</translation>
    </message>
    <message>
        <source>Measure mitigations off and on, or another kernel, across reboots or in guests.</source>
        <translation>対策の有無や別のカーネルを、再起動またはゲストで比較します。</translation>
    </message>
    <message>
        <source>Answer the host of a throw-away guest instead.</source>
        <translation>使い捨てのゲストの中で、ホストからの要求に応答します。</translation>
    </message>
    <message>
        <source>Name ssbd or ibpb, not “%1”, or give the commands of another switch with --off and --on.</source>
        <translation>「%1」は指定できません。ssbd か ibpb を指定するか、--off と --on で切り替え用のコマンドを指定してください。</translation>
    </message>
    <message>
        <source>A switch needs both --off and --on.</source>
        <translation>--off と --on は両方指定してください。</translation>
    </message>
    <message>
        <source>Turns a switch of your own off, such as a governor or a sysctl.</source>
        <translation>ガバナーや sysctl など、任意の設定をオフにするコマンド。</translation>
    </message>
    <message>
        <source>Turns it on.</source>
        <translation>その設定をオンにするコマンド。</translation>
    </message>
    <message>
        <source>The state that it is left in, whatever happens; by default on.</source>
        <translation>終了時の状態。中止や失敗の場合もこの状態にします。デフォルトは on です。</translation>
    </message>
    <message>
        <source>The bill</source>
        <translation>コストの内訳</translation>
    </message>
    <message>
        <source>changes nothing here</source>
        <translation>このマシンでは変化なし</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>エミュレーション</translation>
    </message>
    <message>
        <source>Emulated guests show that measuring works, and no cost</source>
        <translation>エミュレーションのゲストは動作確認用のため、コストは分かりません</translation>
    </message>
    <message>
        <source>A guest shows the kernel&apos;s own costs, and not those of microcode, BIOS or devices.</source>
        <translation>ゲストで分かるのはカーネル自体のコストで、マイクロコード、BIOS、デバイスの影響は含まれません。</translation>
    </message>
    <message>
        <source>All mitigations</source>
        <translation>すべての対策</translation>
    </message>
    <message>
        <source>Not additive</source>
        <translation>個別の合計との差</translation>
    </message>
    <message>
        <source>These runs cannot tell what all mitigations cost in %1</source>
        <translation>この測定では、すべての対策が%1に与える影響を判定できません</translation>
    </message>
    <message>
        <source>All mitigations together cost at most %1 in %2</source>
        <translation>すべての対策を合わせても、%2の低下は最大 %1 です</translation>
    </message>
    <message>
        <source>Another %1 is not gained by turning off any single one.</source>
        <translation>残りの %1 は、どれか 1 つを無効にしても取り戻せません。</translation>
    </message>
    <message>
        <source>The shares overlap, so they add up to more than the total.</source>
        <translation>各対策の影響には重なりがあるため、合計すると全体を上回ります。</translation>
    </message>
    <message>
        <source>“%1” is %2 faster.</source>
        <translation>「%1」にすると %2 速くなります。</translation>
    </message>
    <message>
        <source>No cost is confirmed for %1.</source>
        <translation>%1 のコストは確認できませんでした。</translation>
    </message>
    <message>
        <source>The shares are %1.</source>
        <translation>内訳は %1 です。</translation>
    </message>
    <message>
        <source>Boot parameter</source>
        <translation>起動パラメーター</translation>
    </message>
    <message>
        <source>What that leaves open</source>
        <translation>防げなくなる攻撃</translation>
    </message>
    <message>
        <source>Each share is what that mitigation costs while the others are on. A plus sign is what a cheaper mode gives back.</source>
        <translation>各行は、ほかの対策を有効にしたままでの、その対策のコストです。プラスの値は、軽い設定に変えると取り戻せる分です。</translation>
    </message>
    <message>
        <source>Guests are measured for %2 each until the answer is sharp: at most %1, in about %3.</source>
        <translation>十分な精度になるまで、ゲストを %2ずつ測定します。最大 %1 回、約 %3です。</translation>
    </message>
    <message>
        <source>%1 guests are measured, for %2 each. It takes about %3.</source>
        <translation>ゲストを %1 回起動し、%2ずつ測定します。所要時間は約 %3です。</translation>
    </message>
    <message>
        <source>In throw-away guests, without a reboot</source>
        <translation>使い捨てのゲスト (再起動なし)</translation>
    </message>
    <message>
        <source>What does booting with %1 change?</source>
        <translation>%1 を付けて起動するとどう変わる？</translation>
    </message>
    <message>
        <source>What does each of my mitigations cost?</source>
        <translation>それぞれの対策のコストは？</translation>
    </message>
    <message>
        <source>This machine keeps its mitigations. The guests have no network, and cannot write to its files.</source>
        <translation>このマシンの対策は有効なままです。ゲストはネットワークに接続できず、ホストのファイルにも書き込めません。</translation>
    </message>
    <message>
        <source>Most of the boots are unprotected.</source>
        <translation>ほとんどの起動は、対策の一部または全部を無効にして行います。</translation>
    </message>
    <message>
        <source>Boot %1 of at most %2: %3</source>
        <translation>%1 回目の起動 (最大 %2 回): %3</translation>
    </message>
    <message>
        <source>Boot %1 of %2: %3</source>
        <translation>%1 回目の起動 (全 %2 回): %3</translation>
    </message>
    <message>
        <source>no test that moved</source>
        <translation>該当するテストなし</translation>
    </message>
    <message>
        <source>the mitigation for %1</source>
        <translation>%1 の対策</translation>
    </message>
    <message>
        <source>Suspects in “%1”, the best fit first</source>
        <translation>「%1」で考えられる原因 (可能性の高い順)</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>該当するテスト</translation>
    </message>
    <message>
        <source>To prove it</source>
        <translation>確認用のコマンド</translation>
    </message>
    <message>
        <source>Also changed in “%1”: %2.</source>
        <translation>「%1」では、次の点も変わっています: %2。</translation>
    </message>
    <message numerus="yes">
        <source>The kernel of “%1” differs in %n more option(s), outside the known causes.</source>
        <translation>
            <numerusform>「%1」のカーネルは、このほかに %n 個のビルド設定が異なります。</numerusform>
        </translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>現状のまま</translation>
    </message>
    <message>
        <source>Emulated guest</source>
        <translation>エミュレーションのゲスト</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>This command measures all sides.</source>
        <translation>このコマンドで、すべての条件を測定できます。</translation>
    </message>
    <message>
        <source>Each mitigation</source>
        <translation>対策ごとの内訳</translation>
    </message>
    <message>
        <source>Call depth tracking in place of IBRS</source>
        <translation>IBRS の代わりに呼び出し深度の追跡を使う</translation>
    </message>
    <message>
        <source>It stopped the known attacks on Retbleed, but unlike IBRS it is not known to stop all.</source>
        <translation>Retbleed の既知の攻撃は防げますが、IBRS と違い、すべてを防げるかは分かっていません。</translation>
    </message>
    <message>
        <source>Guarded returns in place of IBPB, for Retbleed</source>
        <translation>Retbleed 対策に、IBPB の代わりにリターンの保護を使う</translation>
    </message>
    <message>
        <source>Returns stay protected. Mispredictions at other instructions, which IBPB covers too, do not.</source>
        <translation>リターン命令は引き続き保護されますが、IBPB なら防げるほかの命令での予測ミスは防げません。</translation>
    </message>
    <message>
        <source>Safe RET in place of IBPB, for SRSO</source>
        <translation>SRSO 対策に、IBPB の代わりに Safe RET を使う</translation>
    </message>
    <message>
        <source>Nothing that is known, if the microcode is up to date. It is the kernel&apos;s default.</source>
        <translation>マイクロコードが最新なら、既知の攻撃はありません。カーネルのデフォルトの設定です。</translation>
    </message>
    <message>
        <source>IBPB and STIBP only for programs that ask</source>
        <translation>IBPB と STIBP を、要求したプログラムだけに適用する</translation>
    </message>
    <message>
        <source>A program could read the memory of other programs that do not ask. It is the kernel&apos;s default.</source>
        <translation>保護を要求していないプログラムのメモリを、ほかのプログラムから読まれるおそれがあります。カーネルのデフォルトの設定です。</translation>
    </message>
    <message>
        <source>SSBD only for programs that ask</source>
        <translation>SSBD を、要求したプログラムだけに適用する</translation>
    </message>
    <message>
        <source>Code in a sandbox could read the rest of a process that does not ask. It is the kernel&apos;s default.</source>
        <translation>保護を要求していないプロセスでは、サンドボックス内のコードから同じプロセスのメモリを読まれるおそれがあります。カーネルのデフォルトの設定です。</translation>
    </message>
    <message>
        <source>No protection against guests</source>
        <translation>ゲストからの攻撃を防がない</translation>
    </message>
    <message>
        <source>No protection against programs</source>
        <translation>プログラムからの攻撃を防がない</translation>
    </message>
    <message>
        <source>A program, or a web page&apos;s scripts, could read the memory of the kernel and of other programs.</source>
        <translation>プログラムや Web ページのスクリプトから、カーネルやほかのプログラムのメモリを読まれるおそれがあります。</translation>
    </message>
    <message>
        <source>debugging checks</source>
        <translation>デバッグ用のチェック</translation>
    </message>
    <message>
        <source>real-time locking</source>
        <translation>リアルタイム用のロック</translation>
    </message>
    <message>
        <source>zeroing memory when it is freed</source>
        <translation>解放時のメモリのゼロクリア</translation>
    </message>
    <message>
        <source>zeroing memory when it is handed out</source>
        <translation>割り当て時のメモリのゼロクリア</translation>
    </message>
    <message>
        <source>erasing the stack after each system call</source>
        <translation>システムコールごとのスタック消去</translation>
    </message>
    <message>
        <source>guards against speculation in the kernel&apos;s code</source>
        <translation>カーネルコード内の投機的実行対策</translation>
    </message>
    <message>
        <source>accounting of memory to cgroups</source>
        <translation>cgroup のメモリアカウンティング</translation>
    </message>
    <message>
        <source>huge pages for all programs</source>
        <translation>全プログラムでの Huge Page</translation>
    </message>
    <message>
        <source>full preemption</source>
        <translation>フルプリエンプション</translation>
    </message>
    <message>
        <source>checks of each copy to or from a program</source>
        <translation>ユーザー空間とのコピーのチェック</translation>
    </message>
    <message>
        <source>tracking each entry into the kernel</source>
        <translation>カーネルへの出入りの追跡</translation>
    </message>
    <message>
        <source>auditing of system calls</source>
        <translation>システムコールの監査</translation>
    </message>
    <message>
        <source>a random stack offset for each system call</source>
        <translation>システムコールごとのスタック位置のランダム化</translation>
    </message>
    <message>
        <source>zeroing variables and registers</source>
        <translation>変数とレジスターのゼロクリア</translation>
    </message>
    <message>
        <source>a hardened allocator</source>
        <translation>アロケーターの堅牢化</translation>
    </message>
    <message>
        <source>checks of the kernel&apos;s control flow</source>
        <translation>カーネルの制御フローのチェック</translation>
    </message>
    <message>
        <source>accounting of stalls</source>
        <translation>ストール時間の計上 (PSI)</translation>
    </message>
    <message>
        <source>the tick rate</source>
        <translation>タイマー割り込みの頻度</translation>
    </message>
    <message>
        <source>the list of security modules</source>
        <translation>セキュリティモジュールの構成</translation>
    </message>
    <message>
        <source>the kernel&apos;s compiler</source>
        <translation>カーネルのコンパイラー</translation>
    </message>
    <message>
        <source>moving memory between nodes</source>
        <translation>NUMA ノード間のメモリ移動</translation>
    </message>
    <message>
        <source>the scheduler&apos;s statistics</source>
        <translation>スケジューラーの統計</translation>
    </message>
    <message>
        <source>accounting of delays</source>
        <translation>遅延アカウンティング</translation>
    </message>
    <message>
        <source>reclaiming memory within a node</source>
        <translation>ノード内でのメモリ回収</translation>
    </message>
    <message>
        <source>profiling of the kernel&apos;s allocations</source>
        <translation>カーネルのメモリ割り当てのプロファイリング</translation>
    </message>
    <message>
        <source>Your own commands switched between them.</source>
        <translation>指定したコマンドで切り替えました。</translation>
    </message>
    <message>
        <source>Show everything, also on a terminal.</source>
        <translation>端末でも、省略せずにすべて表示します。</translation>
    </message>
    <message>
        <source>Groups: %1</source>
        <translation>グループ: %1</translation>
    </message>
    <message>
        <source>This was measured in guests.</source>
        <translation>ゲストでの測定結果です。</translation>
    </message>
    <message>
        <source>All mitigations together cost %1 in %2 (%3)</source>
        <translation>すべての対策を合わせると、%2は %1 遅くなります (%3)</translation>
    </message>
    <message>
        <source>%1 lost at most %2.</source>
        <translation>%1 の低下は最大でも %2 です。</translation>
    </message>
    <message>
        <source>%1 could not be judged.</source>
        <translation>%1 は判定できませんでした。</translation>
    </message>
    <message>
        <source>%1 is %2 slower in %3.</source>
        <translation>%1 では%3が %2 遅くなりました。</translation>
    </message>
    <message>
        <source>%1 is %2 faster in %3.</source>
        <translation>%1 では%3が %2 速くなりました。</translation>
    </message>
    <message>
        <source>The mitigations make %1 slower</source>
        <translation>対策によって%1が遅くなっています</translation>
    </message>
    <message>
        <source>Without mitigations, %1 is faster</source>
        <translation>対策を無効にすると%1が速くなります</translation>
    </message>
    <message>
        <source>The update made %1 slower</source>
        <translation>アップデートで%1が遅くなりました</translation>
    </message>
    <message>
        <source>The update made %1 faster</source>
        <translation>アップデートで%1が速くなりました</translation>
    </message>
    <message>
        <source>“%1” is slower in %2</source>
        <translation>「%1」では%2が遅くなりました</translation>
    </message>
    <message>
        <source>“%1” is faster in %2</source>
        <translation>「%1」では%2が速くなりました</translation>
    </message>
    <message>
        <source>Your %1 could not be judged.</source>
        <translation>%1は判定できませんでした。</translation>
    </message>
    <message>
        <source>Your %1 lost at most %2.</source>
        <translation>%1の低下は最大でも %2 です。</translation>
    </message>
    <message>
        <source>Your %1 went from %2 to %3.</source>
        <translation>%1は %2 から %3 になりました。</translation>
    </message>
    <message>
        <source>Your %1 lost %2.</source>
        <translation>%1は %2 遅くなりました。</translation>
    </message>
    <message>
        <source>Your %1 gained %2.</source>
        <translation>%1は %2 速くなりました。</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>%1は %2 遅くなりました。</translation>
    </message>
    <message>
        <source>%1 gained %2.</source>
        <translation>%1は %2 速くなりました。</translation>
    </message>
    <message>
        <source>Any loss is at most %1.</source>
        <translation>低下があったとしても、最大で %1 です。</translation>
    </message>
    <message>
        <source>The other areas lost at most %1.</source>
        <translation>ほかの分野の低下は、最大でも %1 です。</translation>
    </message>
    <message>
        <source>%1 may have lost up to %2.</source>
        <translation>%1は最大で %2 遅くなった可能性があります。</translation>
    </message>
    <message>
        <source>To confirm it, measure again after a reboot.</source>
        <translation>再起動してもう一度測定すると、結果がより確かになります。</translation>
    </message>
    <message>
        <source>No cost was found in this update</source>
        <translation>このアップデートによる性能低下は見つかりませんでした</translation>
    </message>
    <message>
        <source>No cost was found in “%1”</source>
        <translation>「%1」での性能低下は見つかりませんでした</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>UnixBench index</source>
        <translation>UnixBench 総合スコア</translation>
    </message>
    <message>
        <source>Measure again after the update; “mitibench-cli compare” then says what it cost.</source>
        <translation>アップデート後にもう一度測定し、「mitibench-cli compare」を実行すると影響が分かります。</translation>
    </message>
    <message numerus="yes">
        <source>%n slower</source>
        <translation>
            <numerusform>低下 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faster</source>
        <translation>
            <numerusform>向上 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores and other tests</source>
        <translation>スコアとその他のテスト</translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Turning the mitigations off makes %1 at most %2 faster, and leaves the machine open to %3.</source>
        <translation>対策を無効にしても%1は最大で %2 しか速くならず、%3 に対して無防備になります。</translation>
    </message>
    <message>
        <source>Turning the mitigations off makes %1 %2 faster, and leaves the machine open to %3.</source>
        <translation>対策を無効にすると%1は %2 速くなりますが、%3 に対して無防備になります。</translation>
    </message>
    <message>
        <source>Turning the mitigations off saves %1 %2 of its %3, and leaves the machine open to %4.</source>
        <translation>対策を無効にすると%1は %3 から %2 短縮できますが、%4 に対して無防備になります。</translation>
    </message>
    <message>
        <source>Turning the mitigations off gains %1 %2 on top of its %3, and leaves the machine open to %4.</source>
        <translation>対策を無効にすると%1は今の %3 より %2 向上しますが、%4 に対して無防備になります。</translation>
    </message>
    <message>
        <source>ns each</source>
        <translation>ns/回</translation>
    </message>
    <message>
        <source>What is measured</source>
        <translation>測定対象</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1。測定値は %2 から %3 になりました</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a subject and its margin</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>アップデート</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>No test is common to both sides.</source>
        <translation>前後で共通するテストがありません。</translation>
    </message>
    <message>
        <source>%1 (with a warning)</source>
        <translation>%1 (注意事項あり)</translation>
    </message>
    <message>
        <source>The change that fits best is %1.</source>
        <translation>変更点のうち、原因の可能性が最も高いのは「%1」です。</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>The BIOS</source>
        <translation>BIOS 更新</translation>
    </message>
    <message>
        <source>The microcode</source>
        <translation>マイクロコード</translation>
    </message>
    <message>
        <source>The host&apos;s kernel</source>
        <translation>ホストのカーネル</translation>
    </message>
    <message>
        <source>The change of mitigations</source>
        <translation>対策の変更</translation>
    </message>
    <message>
        <source>%1 cost at most %2</source>
        <translation>%1による低下は最大でも %2 でした</translation>
    </message>
    <message>
        <source>%1 cost %2</source>
        <translation>%1による低下は %2 でした</translation>
    </message>
    <message>
        <source>%1 gained %2</source>
        <translation>%1では %2 速くなりました</translation>
    </message>
    <message>
        <source>Together they cost %1 more than their sum</source>
        <translation>両方を適用すると、個別の合計よりさらに %1 遅くなりました</translation>
    </message>
    <message>
        <source>Together they cost %1 less than their sum</source>
        <translation>両方を適用したときの低下は、個別の合計より %1 小さくなりました</translation>
    </message>
    <message>
        <source>Together they cost at most %1 more than their sum</source>
        <translation>両方を適用しても、個別の合計を上回る分は最大で %1 です</translation>
    </message>
    <message>
        <source>Together they cost about their sum</source>
        <translation>両方を適用したときの低下は、個別の合計とほぼ同じでした</translation>
    </message>
    <message>
        <source>%1, both changes</source>
        <translation>%1 (両方を適用)</translation>
    </message>
    <message>
        <source>I switched a setting off and on, and measured the speed in both states.</source>
        <translation>ある設定のオンとオフを切り替えて、それぞれの性能を測定しました。</translation>
    </message>
    <message>
        <source>I switched %1 off and on, and measured the speed in both states.</source>
        <translation>%1 の有効と無効を切り替えて、それぞれの性能を測定しました。</translation>
    </message>
    <message>
        <source>I measured what each CPU mitigation costs.</source>
        <translation>CPU の脆弱性対策 (緩和策) のコストを、対策ごとに測定しました。</translation>
    </message>
    <message>
        <source>I measured two changes, each alone and both together.</source>
        <translation>2 つの変更について、片方ずつ適用した場合と両方を適用した場合の性能を測定しました。</translation>
    </message>
    <message>
        <source>I measured the same kernel with its CPU mitigations off and on.</source>
        <translation>同じカーネルで、CPU の脆弱性対策 (緩和策) を無効にした場合と有効にした場合の性能を測定しました。</translation>
    </message>
    <message>
        <source>I measured how the speed changed from Linux %1 to %2.</source>
        <translation>Linux カーネルを %1 から %2 に変えると性能がどう変わるかを測定しました。</translation>
    </message>
    <message>
        <source>I compared the speed of %1 with that of “%2”.</source>
        <translation>「%2」を基準に、%1の性能を比較しました。</translation>
    </message>
    <message>
        <source>One side was booted only once, so take this as a first result.</source>
        <translation>なお、1 回の起動でしか測定していない構成があるため、結果は暫定です。</translation>
    </message>
    <message>
        <source>Where possible, the results leave out the noise of a shared CPU. UnixBench&apos;s score is a plain average, and keeps it.</source>
        <translation>CPU の共有によるばらつきは、できる範囲で取り除いています。UnixBench のスコアは平均値をそのまま使うため、このばらつきを含みます。</translation>
    </message>
    <message>
        <source>Each change is one of speed against “%1”, so a minus is always slower.</source>
        <translation>性能の変化は「%1」を基準にした速度の増減で、マイナスは遅くなったことを表します。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s). --all shows everything.</source>
        <translation>
            <numerusform>ほか %n 行。--all ですべて表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>--all shows everything.</source>
        <translation>--all ですべて表示します。</translation>
    </message>
    <message>
        <source>The twelve tests that make up the overall index.</source>
        <translation>総合スコアのもとになる 12 種類のテストです。</translation>
    </message>
    <message>
        <source>Single operations, in nanoseconds. They show what a mitigation adds to each.</source>
        <translation>個々の処理の時間をナノ秒単位で測り、対策でどれだけ増えるかを調べます。</translation>
    </message>
    <message>
        <source>A web server, a database, small files and compression.</source>
        <translation>Web サーバー、データベース、小さなファイルの操作、圧縮のテストです。</translation>
    </message>
    <message>
        <source>Kernel tests</source>
        <translation>カーネルテスト</translation>
    </message>
    <message>
        <source>Application tests</source>
        <translation>アプリケーションテスト</translation>
    </message>
    <message>
        <source>Your workloads</source>
        <translation>自分のワークロード</translation>
    </message>
    <message>
        <source>System call sweep</source>
        <translation>システムコール頻度のスイープ</translation>
    </message>
    <message>
        <source>update and reboot</source>
        <translation>アップデートして再起動</translation>
    </message>
    <message>
        <source>partial index %1</source>
        <translation>部分スコア %1</translation>
    </message>
    <message>
        <source>lost at most %1</source>
        <translation>低下は最大 %1</translation>
    </message>
    <message>
        <source>The files&apos; encoding, such as Shift_JIS, where it is told wrongly.</source>
        <translation>ファイルの文字コード (Shift_JIS など)。自動判別が外れたときに指定します。</translation>
    </message>
    <message>
        <source>quick: a minute; standard (the default): up to 5 minutes; classic: UnixBench&apos;s lengths.</source>
        <translation>quick は 1 分、standard (デフォルト) は最長 5 分、classic は UnixBench と同じ長さです。</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>heads UnixBench&apos;s tests; %1 is their copy count</comment>
        <translation>UnixBench (%1)</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>of a whole run</comment>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>mitibench::AppearanceMenu</name>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
</context>
<context>
    <name>mitibench::ArticleDialog</name>
    <message>
        <source>Export an article</source>
        <translation>記事のエクスポート</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>One HTML file</source>
        <translation>1 つの HTML ファイル</translation>
    </message>
    <message>
        <source>C&amp;olours of the charts:</source>
        <translation>グラフの配色(&amp;O):</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Where to put the article&apos;s folder</source>
        <translation>記事のフォルダーを作る場所</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Markdown for GitHub</source>
        <translation>GitHub 用の Markdown</translation>
    </message>
    <message>
        <source>Markdown for Zenn</source>
        <translation>Zenn 用の Markdown</translation>
    </message>
    <message>
        <source>Markdown for Qiita</source>
        <translation>Qiita 用の Markdown</translation>
    </message>
</context>
<context>
    <name>mitibench::ChartPane</name>
    <message>
        <source>&amp;Kind:</source>
        <translation>種類(&amp;K):</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト名</translation>
    </message>
    <message>
        <source>&amp;Sort by effect</source>
        <translation>低下の大きい順(&amp;S)</translation>
    </message>
</context>
<context>
    <name>mitibench::CommandDialog</name>
    <message>
        <source>This command comes from a run file, which anyone may have written. It will run with all your rights. Read all of it before you add it.</source>
        <translation>このコマンドは測定結果ファイルに含まれていたもので、第三者が書いた可能性があります。現在のユーザーのすべての権限で実行されるため、追加する前に全文を確認してください。</translation>
    </message>
    <message>
        <source>It is run by /bin/sh at least once in every round, so it should do the same work each time.</source>
        <translation>各ラウンドで 1 回以上 /bin/sh で実行します。毎回同じ処理をするコマンドにしてください。</translation>
    </message>
    <message>
        <source>&amp;Add to the tests</source>
        <translation>テストに追加(&amp;A)</translation>
    </message>
    <message>
        <source>A secret was masked when this run was exported. Type it in place of ***.</source>
        <translation>エクスポート時にパスワードなどが伏せ字になっています。*** の代わりに入力してください。</translation>
    </message>
    <message>
        <source>Measure your own work</source>
        <translation>自分の処理を測る</translation>
    </message>
    <message>
        <source>Tr&amp;y it</source>
        <translation>試しに実行(&amp;Y)</translation>
    </message>
    <message>
        <source>Remove this workload from the list? Its runs stay saved.</source>
        <translation>このワークロードを一覧から削除しますか？測定結果は残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Running it once…</source>
        <translation>試しに実行しています…</translation>
    </message>
</context>
<context>
    <name>mitibench::CommandForm</name>
    <message>
        <source>Results are matched by this name, so keep it the same</source>
        <translation>結果はこの名前で対応付けるので、同じ名前を使ってください</translation>
    </message>
    <message>
        <source>The rate of a known benchmark, or else its time</source>
        <translation>既知のベンチマークならスループット、それ以外は実行時間</translation>
    </message>
    <message>
        <source>A figure that it prints</source>
        <translation>出力される数値</translation>
    </message>
    <message>
        <source>Its time, which is the work</source>
        <translation>常に実行時間</translation>
    </message>
    <message>
        <source>Set-&amp;up, cleanup and time limit</source>
        <translation>セットアップ、クリーンアップ、制限時間(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>コマンド(&amp;M):</translation>
    </message>
    <message>
        <source>In the &amp;folder:</source>
        <translation>フォルダー(&amp;F):</translation>
    </message>
    <message>
        <source>Scored &amp;by:</source>
        <translation>評価方法(&amp;B):</translation>
    </message>
    <message>
        <source>The figure&apos;s pattern</source>
        <translation>数値のパターン</translation>
    </message>
    <message>
        <source>Its pattern, such as %1</source>
        <translation>パターン (例: %1)</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>&amp;Lower is better</source>
        <translation>小さいほど良い(&amp;L)</translation>
    </message>
    <message>
        <source>Not timed. It may start a server</source>
        <translation>時間には含めません。サーバーの起動にも使えます</translation>
    </message>
    <message>
        <source>Also after a cancel or a failure</source>
        <translation>中止や失敗の後にも実行します</translation>
    </message>
    <message>
        <source>Units whose CPU time is its own, such as postgresql</source>
        <translation>CPU 時間をこの処理の分として数えるユニット (例: postgresql)</translation>
    </message>
    <message>
        <source>&amp;Once before all:</source>
        <translation>最初に 1 回(&amp;O):</translation>
    </message>
    <message>
        <source>Before &amp;each execution:</source>
        <translation>毎回の実行前(&amp;E):</translation>
    </message>
    <message>
        <source>On&amp;ce after all:</source>
        <translation>最後に 1 回(&amp;C):</translation>
    </message>
    <message>
        <source>Running &amp;services:</source>
        <translation>実行中のサービス(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Time limit in seconds:</source>
        <translation>制限時間の秒数(&amp;T):</translation>
    </message>
</context>
<context>
    <name>mitibench::ComparePage</name>
    <message>
        <source>Measure before and after an update, or drop two old logs on this window.</source>
        <translation>アップデートの前後で測定するか、過去のログを 2 つ、このウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown でコピー(&amp;M)</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>結果の解釈</translation>
    </message>
    <message>
        <source>A comparison needs two runs.</source>
        <translation>比較には 2 つの測定結果が必要です。</translation>
    </message>
    <message>
        <source>Measure &amp;now</source>
        <translation>今すぐ測定(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>Save the chart as &amp;PNG…</source>
        <translation>グラフを PNG で保存(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Chart, with options…</source>
        <translation>グラフを調整して保存(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Tables…</source>
        <translation>表(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Article…</source>
        <translation>記事(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose what to compare, above.</source>
        <translation>比較する対象を上で選んでください。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>測定方法</translation>
    </message>
</context>
<context>
    <name>mitibench::ExperimentBanner</name>
    <message>
        <source>End the experiment? Its runs stay saved, and the next boot is the normal one.</source>
        <translation>実験を中止しますか？測定結果はそのまま残り、次回は通常どおり起動します。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>中止する</translation>
    </message>
    <message>
        <source>The experiment cannot be read</source>
        <translation>実験の記録を読み込めません</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>お待ちください…</translation>
    </message>
    <message>
        <source>Measure this boot</source>
        <translation>この条件で測定</translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation>比較を開く</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel the experiment</source>
        <translation>実験を中止</translation>
    </message>
    <message>
        <source>All boots</source>
        <translation>起動の一覧</translation>
    </message>
    <message>
        <source>The server is away, as it is while it reboots. Mitibench keeps trying.</source>
        <translation>サーバーに接続できません。再起動中の可能性があります。接続を再試行しています。</translation>
    </message>
    <message>
        <source>End the experiment, and reboot to turn the mitigations back on? Its runs stay saved.</source>
        <translation>実験を中止し、再起動して対策を有効に戻しますか？測定結果は残ります。</translation>
    </message>
    <message>
        <source>The experiment is cancelled</source>
        <translation>実験を中止しました</translation>
    </message>
    <message>
        <source>Cancel, and stay unprotected</source>
        <translation>対策が無効なまま中止</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
</context>
<context>
    <name>mitibench::ExperimentDialog</name>
    <message>
        <source>The boots</source>
        <translation>起動の一覧</translation>
    </message>
    <message>
        <source>I have saved my work, and &amp;agree to these reboots</source>
        <translation>作業を保存しました。これらの再起動に同意します(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mitigation:</source>
        <translation>対策(&amp;M):</translation>
    </message>
    <message>
        <source>Other &amp;kernel:</source>
        <translation>別のカーネル(&amp;K):</translation>
    </message>
    <message>
        <source>&amp;Boots a side:</source>
        <translation>各条件の起動回数(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>測定時間(&amp;D):</translation>
    </message>
    <message>
        <source>All, off against on</source>
        <translation>すべて (無効と有効を比較)</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>None, or a release as the boot menu lists it</source>
        <translation>なし (起動メニューのリリース名も入力できます)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Start the countdown</source>
        <translation>カウントダウンを開始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Show me the first boot</source>
        <translation>最初の手順を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Measure across boots</source>
        <translation>起動し直して比較</translation>
    </message>
    <message>
        <source>&amp;Way:</source>
        <translation>方式(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Your workload:</source>
        <translation>ワークロード(&amp;Y):</translation>
    </message>
    <message>
        <source>All, and each by itself</source>
        <translation>すべて (対策ごとの内訳付き)</translation>
    </message>
    <message>
        <source>As many as the answer needs</source>
        <translation>結論が出るまで</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Add a w&amp;orkload…</source>
        <translation>ワークロードを追加(&amp;O)…</translation>
    </message>
    <message>
        <source>If the older kernel is gone, an old benchmark log can stand in for it. Or measure now, so that the next update has a “before”.</source>
        <translation>古いカーネルが残っていなくても、以前のベンチマークのログがあれば比較できます。今のうちに測定しておけば、次のアップデートの影響が分かります。</translation>
    </message>
    <message>
        <source>&amp;Import an old log…</source>
        <translation>以前のログをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Measure &amp;now, for next time</source>
        <translation>次回に備えて測定(&amp;N)</translation>
    </message>
</context>
<context>
    <name>mitibench::ExportDialog</name>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>ウィンドウと同じ</translation>
    </message>
    <message>
        <source>Host names, your user name, paths and disk UUIDs.</source>
        <translation>ホスト名、ユーザー名、パス、ディスクの UUID です。</translation>
    </message>
    <message>
        <source>Say what each test &amp;measures</source>
        <translation>テストの説明を付ける(&amp;M)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1 にエクスポートしました</translation>
    </message>
    <message>
        <source>Include p&amp;rivate details</source>
        <translation>ホスト名などの識別情報を含める(&amp;R)</translation>
    </message>
</context>
<context>
    <name>mitibench::HelpMenu</name>
    <message>
        <source>Quick start</source>
        <translation>クイックスタート</translation>
    </message>
    <message>
        <source>1. Press “Measure now”, and leave the machine alone for a few minutes.</source>
        <translation>1. 「今すぐ測定」を押し、マシンを操作せずに数分待ちます。</translation>
    </message>
    <message>
        <source>2. Update, reboot, and open Mitibench. It says what has changed.</source>
        <translation>2. アップデートして再起動し、Mitibench を開きます。変更点が表示されます。</translation>
    </message>
    <message>
        <source>3. Press “See what it cost”.</source>
        <translation>3. 「影響を測定」を押します。</translation>
    </message>
    <message>
        <source>4. Export the chart, the tables or a whole article.</source>
        <translation>4. グラフ、表、または記事をエクスポートします。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Quick &amp;start</source>
        <translation>クイックスタート(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Mitibench</source>
        <translation>Mitibench について(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Each further run after a reboot, before or after the update, sharpens the answer.</source>
        <translation>アップデートの前でも後でも、再起動して測定を重ねるほど、結果の精度が上がります。</translation>
    </message>
    <message>
        <source>What did this kernel, microcode or BIOS update cost me?

Free software under the GNU General Public License, version 3 or later. It uses Qt, OpenBLAS, Boost.Math, SQLite, zstd, zlib, libxml2, libcsv, simdjson and uchardet.</source>
        <translation>カーネル、マイクロコード、BIOS のアップデートで、どれだけ遅くなったかを調べます。

GNU General Public License バージョン 3 以降に基づく自由ソフトウェアです。Qt、OpenBLAS、Boost.Math、SQLite、zstd、zlib、libxml2、libcsv、simdjson、uchardet を使用しています。</translation>
    </message>
</context>
<context>
    <name>mitibench::HistoryPage</name>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Compare selected</source>
        <translation>選んだ結果を比較(&amp;C)</translation>
    </message>
    <message>
        <source>No run matches. Clear the search to see them all.</source>
        <translation>一致する測定結果がありません。検索語を消すと、すべて表示されます。</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n run(s).</source>
        <translation>
            <numerusform>%n 件の測定結果を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Search labels, kernels, dates and notes</source>
        <translation>ラベル、カーネル、日付、メモを検索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>保存済みの測定結果</translation>
    </message>
    <message>
        <source>The selected run</source>
        <translation>選択中の測定結果</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>操作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Report in UnixBench&apos;s layout</source>
        <translation>UnixBench 形式のレポート</translation>
    </message>
    <message>
        <source>Nothing is saved yet. Measure a run, or drop or paste a benchmark&apos;s log or a table here.</source>
        <translation>測定結果はまだありません。測定するか、ベンチマークのログや表をここにドロップしてください。貼り付けもできます。</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>アップデート</translation>
    </message>
</context>
<context>
    <name>mitibench::ImageDialog</name>
    <message>
        <source>Export an image</source>
        <translation>画像のエクスポート</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>All, one below the other</source>
        <translation>すべて (縦に並べる)</translation>
    </message>
    <message>
        <source>C&amp;hart:</source>
        <translation>グラフ(&amp;H):</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>サイズ(&amp;Z):</translation>
    </message>
    <message>
        <source>1200 wide, height to fit</source>
        <translation>幅 1200、高さは自動</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>2×, for sharp screens</source>
        <translation>2× (高精細画面向け)</translation>
    </message>
    <message>
        <source>C&amp;olours:</source>
        <translation>配色(&amp;O):</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Save S&amp;VG…</source>
        <translation>SVG で保存(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save PNG…</source>
        <translation>PNG で保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>クリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>Pi&amp;xel density:</source>
        <translation>画素密度(&amp;X):</translation>
    </message>
    <message>
        <source>The PNG has %1 × %2 pixels.</source>
        <translation>PNG の大きさは %1 × %2 ピクセルです。</translation>
    </message>
</context>
<context>
    <name>mitibench::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>測定値(&amp;R)</translation>
    </message>
    <message>
        <source>Inde&amp;x values</source>
        <translation>スコア (INDEX)(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Point (1,234.5)</source>
        <translation>ピリオド: 1,234.5(&amp;P)</translation>
    </message>
    <message>
        <source>Co&amp;mma (1.234,5)</source>
        <translation>カンマ: 1.234,5(&amp;M)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>元のテキスト</translation>
    </message>
    <message>
        <source>What will be saved</source>
        <translation>保存される内容</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message numerus="yes">
        <source>Found %n run(s). Nothing is saved until you import.</source>
        <translation>
            <numerusform>測定結果が %n 件見つかりました。「インポート」を押すまでは保存されません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more run(s) will be saved too.</source>
        <translation>
            <numerusform>ほかに %n 件の測定結果も保存されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table does not say what its numbers are. Are they results, such as lps and KBps, or index values?</source>
        <translation>この表には数値の種類が書かれていません。測定値 (lps や KBps など) とスコア (INDEX) のどちらですか？</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Which is the decimal mark of this table?</source>
        <translation>「%1」は 2 通りに読めます。この表の小数点はどちらですか？</translation>
    </message>
    <message>
        <source>The start of %1</source>
        <translation>%1 の先頭部分</translation>
    </message>
    <message>
        <source>Say how to read the table.</source>
        <translation>表の読み取り方を選んでください。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Encoding: automatic</source>
        <translation>文字コード: 自動</translation>
    </message>
</context>
<context>
    <name>mitibench::Importer</name>
    <message>
        <source>Import logs, tables or run files</source>
        <translation>ログ、表、測定結果ファイルのインポート</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取り中…</translation>
    </message>
    <message>
        <source>Nothing new was imported.</source>
        <translation>新しい測定結果はありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n run(s). The Edit menu can undo this.</source>
        <translation>
            <numerusform>%n 件の測定結果をインポートしました。「編集」メニューから元に戻せます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
</context>
<context>
    <name>mitibench::MachineSelector</name>
    <message>
        <source>A destination as you give it to ssh, such as web1 or admin@web1.example.org:</source>
        <translation>ssh に指定する接続先 (web1、admin@web1.example.org など):</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>The machine to measure</source>
        <translation>測定するマシン</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Add a server…</source>
        <translation>サーバーを追加…</translation>
    </message>
    <message>
        <source>Forget this server</source>
        <translation>このサーバーを一覧から削除</translation>
    </message>
</context>
<context>
    <name>mitibench::MainWindow</name>
    <message>
        <source>A run is under way. If you quit, its finished samples are kept.</source>
        <translation>測定中です。終了しても、完了したサンプルは保存されます。</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>中止して終了</translation>
    </message>
    <message>
        <source>Cancelled. The finished samples are saved.</source>
        <translation>中止しました。完了したサンプルは保存されています。</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>クリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The run has ended</source>
        <translation>測定が終わりました</translation>
    </message>
    <message>
        <source>Something failed. The window says what.</source>
        <translation>エラーが発生しました。詳しくはウィンドウで確認してください。</translation>
    </message>
    <message>
        <source>You can use the machine again.</source>
        <translation>マシンを操作しても大丈夫です。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>The last run is not saved.</source>
        <translation>直前の測定結果は保存されていません。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>測定中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mitibench::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Measure &amp;now</source>
        <translation>今すぐ測定(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import logs or runs…</source>
        <translation>ログや測定結果ファイルをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo deleting</source>
        <translation>削除を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Paste a log</source>
        <translation>ログを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find a run</source>
        <translation>測定結果を検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Undo &amp;importing</source>
        <translation>インポートを元に戻す(&amp;I)</translation>
    </message>
</context>
<context>
    <name>mitibench::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
</context>
<context>
    <name>mitibench::MitigationList</name>
    <message numerus="yes">
        <source>%n more that do not affect this CPU</source>
        <translation>
            <numerusform>この CPU に影響しない脆弱性 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure its cost</source>
        <translation>コストを測定</translation>
    </message>
    <message>
        <source>Runs tests with %1 off and on, in their own processes alone. It takes under a minute.</source>
        <translation>テストのプロセスだけで %1 を無効と有効に切り替えて測定します。1 分以内に終わります。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 の詳細</translation>
    </message>
    <message>
        <source>The kernel says</source>
        <translation>カーネルの報告</translation>
    </message>
    <message>
        <source>Without a reboot</source>
        <translation>再起動なしの測定</translation>
    </message>
    <message>
        <source>“Measure its cost” switches %1 for the tests alone. %2</source>
        <translation>「コストを測定」は、テストのプロセスだけで %1 を切り替えます。%2</translation>
    </message>
    <message>
        <source>Measure its cost…</source>
        <translation>コストを測定…</translation>
    </message>
    <message>
        <source>This takes several reboots. You see the plan first.</source>
        <translation>数回の再起動が必要です。先に計画を表示します。</translation>
    </message>
</context>
<context>
    <name>mitibench::OverviewPage</name>
    <message numerus="yes">
        <source>%n need(s) attention</source>
        <translation>
            <numerusform>要確認 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>対策の状態</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>the kernel does not report it</source>
        <translation>カーネルが報告していません</translation>
    </message>
    <message>
        <source>Not affected</source>
        <translation>影響なし</translation>
    </message>
    <message>
        <source>by any flaw that the kernel reports</source>
        <translation>カーネルが報告する脆弱性には該当しません</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2 件</translation>
    </message>
    <message>
        <source>flaws that affect this CPU are mitigated</source>
        <translation>影響する脆弱性のうち対策済みの数</translation>
    </message>
    <message>
        <source>known after the first run</source>
        <translation>一度測定すると分かります</translation>
    </message>
    <message>
        <source>known after a run before and one after</source>
        <translation>変更の前後で測定すると分かります</translation>
    </message>
    <message>
        <source>The last change measured</source>
        <translation>前回の変更の影響</translation>
    </message>
    <message>
        <source>&amp;Open the comparison</source>
        <translation>比較を開く(&amp;O)</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Mitigations</source>
        <translation>脆弱性対策</translation>
    </message>
    <message>
        <source>&amp;All details of this machine</source>
        <translation>このマシンの詳細(&amp;A)</translation>
    </message>
    <message>
        <source>Co&amp;py as Markdown</source>
        <translation>Markdown でコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Export &amp;image…</source>
        <translation>画像をエクスポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Smallest loss it can show</source>
        <translation>検出できる性能低下</translation>
    </message>
    <message>
        <source>9 times in 10, across a reboot</source>
        <translation>再起動前後の比較で、検出率 90%</translation>
    </message>
</context>
<context>
    <name>mitibench::PartsTable</name>
    <message>
        <source>What was found</source>
        <translation>見つかった内容</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>見つかった項目</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>並列数</translation>
    </message>
    <message>
        <source>Read “%1” as</source>
        <translation>「%1」の扱い</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Name of “%1”</source>
        <translation>「%1」の名前</translation>
    </message>
    <message>
        <source>stated</source>
        <translation>記載どおり</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Copies of “%1”</source>
        <translation>「%1」の並列数</translation>
    </message>
</context>
<context>
    <name>mitibench::ProgressGrid</name>
    <message>
        <source>Test</source>
        <translation>テスト名</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>off %1, on %2</source>
        <translation>無効 %1、有効 %2</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%1 / %2 サンプル</translation>
    </message>
</context>
<context>
    <name>mitibench::RebootCard</name>
    <message>
        <source>Keep a baseline, and tell me when an update has had a cost</source>
        <translation>基準を自動で測定し、アップデートで性能が低下したら通知する</translation>
    </message>
    <message>
        <source>Keep a baseline (needs the native package on this machine)</source>
        <translation>基準を自動で測定 (このマシンにネイティブパッケージが必要)</translation>
    </message>
    <message>
        <source>Takes a quick run when the machine is idle and on mains power, in three boots after each update.</source>
        <translation>アップデート後の 3 回の起動で、AC 電源に接続されたアイドル中にクイック測定を行います。</translation>
    </message>
    <message>
        <source>Already updated?</source>
        <translation>アップデート済みの場合</translation>
    </message>
</context>
<context>
    <name>mitibench::RunActions</name>
    <message>
        <source>Label. Runs with one label are pooled in comparisons:</source>
        <translation>ラベル (同じラベルの測定結果は、比較でまとめて扱います):</translation>
    </message>
    <message>
        <source>A comment for yourself. Comparisons and articles ignore it:</source>
        <translation>自分用のコメント (比較や記事には使われません):</translation>
    </message>
    <message>
        <source>Facts of your own, one KEY=VALUE on each line, such as host-kernel=6.12:</source>
        <translation>任意のメモを 1 行に 1 つ、KEY=VALUE の形で入力してください (例: host-kernel=6.12):</translation>
    </message>
    <message>
        <source>Parallel copies, or LINPACK&apos;s threads, of the results that do not state it:</source>
        <translation>並列数が不明な結果に適用する値 (LINPACK ではスレッド数):</translation>
    </message>
    <message>
        <source>Attach the output of spectre-meltdown-checker, lscpu, uname -a or grep</source>
        <translation>spectre-meltdown-checker、lscpu、uname -a、grep の出力を添付</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>ラベルの変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Co&amp;mment…</source>
        <translation>コメント(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Notes…</source>
        <translation>メモ(&amp;N)…</translation>
    </message>
    <message>
        <source>Parallel &amp;copies…</source>
        <translation>並列数(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Attach evidence…</source>
        <translation>対策の情報を添付(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export the run file…</source>
        <translation>測定結果ファイルをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Finish the interrupted run</source>
        <translation>中断した測定を再開(&amp;F)</translation>
    </message>
    <message>
        <source>Export its c&amp;hart…</source>
        <translation>グラフをエクスポート(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>mitibench::RunMonitor</name>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Cancelled before the first sample. Nothing was saved.</source>
        <translation>最初のサンプルを取得する前に中止しました。何も保存していません。</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is saved as “%1”.</source>
        <translation>中止しました。完了した分を「%1」として保存しました。</translation>
    </message>
    <message>
        <source>Done. Saved as “%1”.</source>
        <translation>完了しました。「%1」として保存しました。</translation>
    </message>
    <message>
        <source>Leave the machine alone until the run is done: anything else that runs lowers the scores.</source>
        <translation>測定が終わるまでマシンを操作しないでください。ほかの処理が動くとスコアが下がります。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New run…</source>
        <translation>新しい測定(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Compare with the run before</source>
        <translation>前回の測定結果と比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Compare off and on</source>
        <translation>無効と有効を比較(&amp;C)</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is saved as “%1” and “%2”.</source>
        <translation>中止しました。完了した分を「%1」と「%2」として保存しました。</translation>
    </message>
    <message>
        <source>Done. Saved as “%1” and “%2”.</source>
        <translation>完了しました。「%1」と「%2」として保存しました。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>残り約 %1</translation>
    </message>
    <message>
        <source>The run has stopped. Choose another folder to keep all its samples.</source>
        <translation>測定を中断しました。すべてのサンプルを残すには、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose another folder, and the run starts.</source>
        <translation>別のフォルダーを選ぶと、測定を開始します。</translation>
    </message>
    <message>
        <source>It is in %1. Import it from there once Mitibench&apos;s own folder can be written.</source>
        <translation>%1 に保存しました。通常の保存先に書き込めるようになったら、保存したファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>&amp;Save elsewhere…</source>
        <translation>別の場所に保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Finish the r&amp;un</source>
        <translation>測定を再開(&amp;U)</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>測定が完了しました。</translation>
    </message>
    <message>
        <source>Next, install your update and reboot. The Overview then offers to show what it cost.</source>
        <translation>次は、アップデートして再起動してください。その後、「概要」ページで影響を測定できます。</translation>
    </message>
    <message>
        <source>Finish the run before you update: after a reboot it cannot be finished.</source>
        <translation>再起動すると再開できなくなるため、アップデートの前に測定を終えてください。</translation>
    </message>
</context>
<context>
    <name>mitibench::RunPage</name>
    <message>
        <source>A folder to save the run in</source>
        <translation>測定結果の保存先フォルダー</translation>
    </message>
    <message>
        <source>The last run is not saved.</source>
        <translation>直前の測定結果は保存されていません。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>Finishing the run executes its commands again:
%1</source>
        <translation>測定を再開すると、次のコマンドをもう一度実行します:
%1</translation>
    </message>
    <message>
        <source>Finish the run</source>
        <translation>測定を再開</translation>
    </message>
</context>
<context>
    <name>mitibench::RunPicker</name>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a side</source>
        <translation>比較対象を追加</translation>
    </message>
    <message>
        <source>Remove the last side</source>
        <translation>最後の比較対象を外す</translation>
    </message>
    <message>
        <source>A 2 × 2 is usually recognised by itself. If not, make the side with both changes the last, and tick this.</source>
        <translation>2 × 2 は通常、自動で認識されます。認識されない場合は、両方の変更を適用した構成を最後に選び、ここをオンにしてください。</translation>
    </message>
</context>
<context>
    <name>mitibench::RunSetup</name>
    <message>
        <source>A copy count must be a whole number from 1 to %1, not “%2”.</source>
        <translation>並列数には 1 から %1 までの整数を指定してください (「%2」は使えません)。</translation>
    </message>
    <message>
        <source>Choose at least one test.</source>
        <translation>テストを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>Expected time: about %1</source>
        <translation>所要時間の目安: 約 %1</translation>
    </message>
    <message>
        <source>Parallel &amp;copies:</source>
        <translation>並列数(&amp;C):</translation>
    </message>
    <message>
        <source>La&amp;bel:</source>
        <translation>ラベル(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>メモ(&amp;N):</translation>
    </message>
    <message>
        <source>Standard: at most 5 minutes</source>
        <translation>標準: 5 分以内</translation>
    </message>
    <message>
        <source>Classic: UnixBench&apos;s own lengths, and LINPACK up to the free memory</source>
        <translation>クラシック: UnixBench と同じ測定時間。LINPACK は空きメモリに収まるサイズまで</translation>
    </message>
    <message>
        <source>Facts of your own, such as host-kernel=6.12; fan=quiet</source>
        <translation>任意のメモ (例: host-kernel=6.12; fan=quiet)</translation>
    </message>
    <message>
        <source>This is a virtual machine, which cannot see changes to its host. Record those as notes.</source>
        <translation>このマシンは仮想マシンのため、ホストの変更は見えません。ホストの状態はメモに記録してください。</translation>
    </message>
    <message>
        <source>&amp;All or none</source>
        <translation>すべて選択/解除(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Expected time: %1, and what your commands take</source>
        <translation>所要時間の目安: %1 + コマンドの実行時間</translation>
    </message>
    <message>
        <source>&amp;Measure:</source>
        <translation>測定の種類(&amp;M):</translation>
    </message>
    <message>
        <source>The machine as it is, to compare with another boot</source>
        <translation>現在の状態を測定 (アップデートなどの前後で比較)</translation>
    </message>
    <message>
        <source>%1 off and on, without a reboot</source>
        <translation>%1 の無効と有効を比較 (再起動は不要)</translation>
    </message>
    <message>
        <source>“%1” was interrupted. It can be finished until the next reboot.</source>
        <translation>「%1」は中断されています。再起動するまでは再開できます。</translation>
    </message>
    <message>
        <source>Finish the r&amp;un</source>
        <translation>測定を再開(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) of this machine as it is now</source>
        <translation>
            <numerusform>現在の状態で %n 種類のテストを実行します</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>測定時間(&amp;G):</translation>
    </message>
    <message>
        <source>Optional. Without one, runs of the same kernel and settings belong together</source>
        <translation>省略できます。省略すると、カーネルと設定が同じ測定結果をまとめて扱います</translation>
    </message>
    <message>
        <source>Several boots before and after an update give the sharpest answer.</source>
        <translation>アップデートの前後で再起動と測定を何度か繰り返すと、最も精度よく比較できます。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>By default 1, and %1 as well for UnixBench&apos;s tests</source>
        <translation>デフォルトは 1。UnixBench のテストは %1 並列でも実行</translation>
    </message>
    <message>
        <source>O&amp;ptions: your own work, duration, tests, parallel copies, label</source>
        <translation>オプション: ワークロード、測定時間、テスト、並列数、ラベル(&amp;P)</translation>
    </message>
    <message>
        <source>Quick: one minute</source>
        <translation>クイック: 1 分</translation>
    </message>
</context>
<context>
    <name>mitibench::RunView</name>
    <message>
        <source>Index, %1</source>
        <translation>総合スコア (%1)</translation>
    </message>
    <message>
        <source>Partial index, %1</source>
        <translation>部分スコア (%1)</translation>
    </message>
    <message>
        <source>LINPACK, GFLOPS</source>
        <translation>LINPACK (GFLOPS)</translation>
    </message>
</context>
<context>
    <name>mitibench::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>mitibench::StartGate</name>
    <message>
        <source>Waiting. The run starts by itself once this has passed.</source>
        <translation>この状態が解消されるのを待って、自動で測定を開始します。</translation>
    </message>
    <message>
        <source>This is not a good moment to measure.</source>
        <translation>今は測定に適した状態ではありません。</translation>
    </message>
    <message>
        <source>Checking that the machine is idle…</source>
        <translation>マシンの負荷を確認しています…</translation>
    </message>
    <message>
        <source>&amp;Wait, then start</source>
        <translation>負荷が下がったら開始(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Start anyway</source>
        <translation>このまま開始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
</context>
<context>
    <name>mitibench::StoryView</name>
    <message>
        <source>Speed &amp;over time:</source>
        <translation>性能の推移(&amp;O):</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>性能の推移</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>アップデート</translation>
    </message>
</context>
<context>
    <name>mitibench::TableDialog</name>
    <message>
        <source>Export the tables</source>
        <translation>表のエクスポート</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>形式(&amp;F):</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>クリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>mitibench::TestList</name>
    <message>
        <source>Test</source>
        <translation>テスト名</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Double-click one to change it.</source>
        <translation>ダブルクリックすると変更できます。</translation>
    </message>
    <message>
        <source>Tests to run</source>
        <translation>実行するテスト</translation>
    </message>
</context>
<context>
    <name>mitibench::UpdateBanner</name>
    <message>
        <source>The kernel changed since you last measured</source>
        <translation>前回の測定から、カーネルが変わりました</translation>
    </message>
    <message>
        <source>This machine changed since you last measured</source>
        <translation>前回の測定から、マシンの状態が変わりました</translation>
    </message>
    <message>
        <source>See what it &amp;cost (about %1)</source>
        <translation>影響を測定 (約 %1)(&amp;C)</translation>
    </message>
    <message>
        <source>No update since you last measured</source>
        <translation>前回の測定以降、アップデートはありません</translation>
    </message>
    <message>
        <source>That was on %1. Each run after another reboot sharpens the next answer.</source>
        <translation>前回の測定は %1 です。再起動して測定するたびに、次の比較の精度が上がります。</translation>
    </message>
    <message>
        <source>Measure before you update</source>
        <translation>アップデート前に測定しましょう</translation>
    </message>
    <message>
        <source>Then update and reboot, and this page offers to show what it cost. If your “before” is an old log, drop it on this window.</source>
        <translation>測定してからアップデートして再起動すると、このページで影響を調べられます。以前のログがあれば、このウィンドウにドロップしても使えます。</translation>
    </message>
    <message>
        <source>&amp;Measure now (about %1)</source>
        <translation>今すぐ測定 (約 %1)(&amp;M)</translation>
    </message>
</context>
<context>
    <name>mitibench::WorkloadBar</name>
    <message>
        <source>A build of a folder…</source>
        <translation>フォルダーのビルド…</translation>
    </message>
    <message>
        <source>The folder to build</source>
        <translation>ビルドするフォルダー</translation>
    </message>
    <message>
        <source>%1, with a server of its own…</source>
        <translation>%1 (専用のサーバーを起動)…</translation>
    </message>
    <message>
        <source>Add a w&amp;orkload…</source>
        <translation>ワークロードを追加(&amp;O)…</translation>
    </message>
    <message>
        <source>Commands of saved &amp;runs</source>
        <translation>過去に測定したコマンド(&amp;R)</translation>
    </message>
    <message>
        <source>Start w&amp;ith</source>
        <translation>テンプレートから追加(&amp;I)</translation>
    </message>
</context>
</TS>
