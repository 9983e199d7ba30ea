#pragma once

namespace arifos {

class ReviewTab;

/// Accepts the tab's program, once all that is due has run. It asks first where there are reasons that the
/// user has not been shown, and where the card is red.
void acceptProgram(ReviewTab& tab);

} // namespace arifos
