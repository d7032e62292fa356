package dogwatch.app.tools.bench;

import com.google.errorprone.annotations.FormatMethod;

/** Prints one line of a bench's figures. */
@FunctionalInterface
public interface FigurePrinter {
    @FormatMethod
    void line(String format, Object... arguments);
}
