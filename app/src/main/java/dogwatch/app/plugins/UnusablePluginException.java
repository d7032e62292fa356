package dogwatch.app.plugins;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Thrown when a jar, game or view cannot be used. The message is a clause in plain words. */
public final class UnusablePluginException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 200;

    public UnusablePluginException(String cause) {
        super(cause);
    }

    private UnusablePluginException(String cause, Throwable thrown) {
        super(cause, thrown);
    }

    /**
     * Runs a plug-in's code and returns its value. A null or anything thrown becomes this exception, naming the step.
     */
    public static <T> T callChecked(String step, Callable<? extends @Nullable T> code) {
        T given;
        try {
            given = code.call();
        } catch (Throwable thrown) {
            throw of(step, thrown);
        }
        if (given == null) {
            throw new UnusablePluginException(ErrorText.say("unfit.returned_null", step));
        }
        return given;
    }

    public static UnusablePluginException of(String step, Throwable cause) {
        if (cause instanceof PluginFault || cause instanceof InvocationTargetException) {
            return of(step, requireNonNull(cause.getCause()));
        } else if (cause instanceof UnusablePluginException unusablePluginException) {
            return unusablePluginException;
        } else if (cause instanceof ExceptionInInitializerError && cause.getCause() != null) {
            return of(ErrorText.say("unfit.static_initialiser"), cause.getCause());
        }
        return new UnusablePluginException(words(step, cause), cause);
    }

    static void unless(boolean holds, String cause) {
        if (!holds) {
            throw new UnusablePluginException(cause);
        }
    }

    public String words() {
        return String.valueOf(getMessage());
    }

    private static String words(String step, Throwable thrown) {
        String said = StringUtils.abbreviate(
                StringUtils.normalizeSpace(Objects.toString(thrown.getMessage(), "")), LONGEST_QUOTE);
        if (thrown instanceof UnsupportedClassVersionError) {
            return ErrorText.say("unfit.was_built_newer", Runtime.version().feature());
        } else if (thrown instanceof ClassNotFoundException || thrown.getCause() instanceof ClassNotFoundException) {
            return ErrorText.say("unfit.class_missing", said.replace('/', '.'));
        } else if (thrown instanceof IncompatibleClassChangeError) {
            return ErrorText.say("unfit.was_built_against", said);
        } else if (thrown instanceof ClassFormatError) {
            return ErrorText.say("unfit.one_classes_damaged");
        }
        return ErrorText.say(
                "unfit.threw", step, thrown.getClass().getSimpleName(), said.isEmpty() ? "" : " (" + said + ")");
    }
}
