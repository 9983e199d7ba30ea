#pragma once

#include "engine/intake/repair.h"

namespace arifos {

/// Finds where code ends that has no closing mark. Use one for one text, from top to bottom.
class BareCode {
public:
    using LineTest = std::function<bool(const QString&)>;

    /// The line after the code that starts at `from`. It ends at a line that `isMark` accepts, or at prose.
    ///
    /// Code that is vouched for, or that has had a sure statement, ends only at a whole paragraph of prose: a
    /// broken line in the middle of it stays in it, and so shows as a syntax error.
    qsizetype end(const Draft& text, qsizetype from, const Language* named, bool isVouchedFor,
                  const LineTest& isMark);

private:
    bool m_stringsClose = true;
};

} // namespace arifos
