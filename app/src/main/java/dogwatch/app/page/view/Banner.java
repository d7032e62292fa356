package dogwatch.app.page.view;

import org.jspecify.annotations.Nullable;

/**
 * The line under the header.
 *
 * @param timeLeft the percentage of its time that an instruction has left
 * @param call something that waits on another tab. It takes the line's place while that tab is closed
 * @param partner what an AI partner in a crew game last said
 */
public record Banner(
        Line line,
        @Nullable Picture face,
        @Nullable Integer timeLeft,
        @Nullable Call call,
        @Nullable Line partner) {
    /** What is waiting, and the id of the tab that has it. */
    public record Call(String text, String tab) {}
}
