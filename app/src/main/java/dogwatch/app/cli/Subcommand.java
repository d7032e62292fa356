package dogwatch.app.cli;

import com.google.errorprone.annotations.FormatMethod;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Game;
import dogwatch.sim.port.CrewSeat;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The base class of subcommands, with access to the global options and the output streams. */
abstract class Subcommand implements Runnable {
    static final String OUTPUT_FAILED =
            "The output could not all be written. The disk may be full, or the program that was reading it has ended.";

    @Spec
    CommandSpec spec;

    final DogwatchCommand program() {
        return (DogwatchCommand) spec.root().userObject();
    }

    final Game<?, ?, ?> game(String typed) {
        return program().game(typed, spec);
    }

    /** Returns standard output, which is for results. */
    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Returns standard error, which is for progress and messages. */
    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    @FormatMethod
    final void printLine(String format, Object... args) {
        out().println(String.format(Locale.ROOT, format, args));
        if (out().checkError()) {
            // Fail at once, or a command such as host would keep running without anyone knowing its address.
            throw new UserError(OUTPUT_FAILED);
        }
    }

    final ParameterException wrongUsage(String problem) {
        return new ParameterException(spec.commandLine(), problem);
    }

    final void needDisplay(String instead) {
        if (!Display.present()) {
            throw new UserError("There is no display to open a window on. " + instead);
        }
    }

    final CrewSeat seat(String typed) {
        return CrewSeat.parse(typed)
                .orElseThrow(() -> wrongUsage(NameMatcher.unknown("station", typed, CrewSeat.words())));
    }

    final <E extends Enum<E>> E keyword(String what, String typed, Class<E> type) {
        return Keys.parse(type, typed).orElseThrow(() -> wrongUsage(NameMatcher.unknown(what, typed, Keys.all(type))));
    }
}
