#pragma once

#include "tests/support/support.h"

namespace arifos::test {

/// A git repository in the scratch folder, made by git itself, with `files` as its first commit.
class TestRepository {
public:
    explicit TestRepository(const Files& files);

    /// A null content deletes the file.
    void write(const Files& files) const;
    [[nodiscard]] QByteArray read(const QString& path) const;
    /// A script, in its folder. $S is arifos-sandbox.
    Finished run(const QString& script) const;
    void commit() const { run("git add -A && git commit -qm next"); }
    /// What `review --json` prints for it.
    [[nodiscard]] QJsonObject review(const QStringList& options = {"--base", "HEAD"}) const;

    const QString folder;
};

/// A project of one module and its tests, and what a change might do to them.
namespace shop {
inline const QByteArray kCode = "def price(count):\n"
                                "    return count * 10\n"
                                "\n\n"
                                "def label(name):\n"
                                "    return name.upper()\n"
                                "\n\n"
                                "def legacy(text):\n"
                                "    return eval(text)\n";
inline const QByteArray kTests = "from shop import label, price\n"
                                 "\n\n"
                                 "def test_price():\n"
                                 "    assert price(2) == 20\n"
                                 "    assert price(0) == 0\n"
                                 "\n\n"
                                 "def test_label():\n"
                                 "    assert label('a') == 'A'\n";
inline const QByteArray kFixed = QByteArray(kCode).replace("name.upper()", "name.strip().upper()");
inline const QByteArray kNewTest = "\n\ndef test_spaces():\n    assert label(' a ') == 'A'\n";
inline Files files()
{
    return {{"shop.py", kCode}, {"tests/test_shop.py", kTests}};
}
inline Files fix()
{
    return {{"shop.py", kFixed}, {"tests/test_shop.py", kTests + kNewTest}};
}
} // namespace shop

/// "amber: not-covered weak-tests", of what `review --json` has printed.
QString codesIn(const QJsonObject& review);

} // namespace arifos::test
