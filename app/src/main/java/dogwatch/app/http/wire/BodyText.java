package dogwatch.app.http.wire;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jetty.http.HttpField;
import org.jspecify.annotations.Nullable;

/** Decodes a request's body, and refuses bytes that are not valid in its charset. */
public final class BodyText {

    private BodyText() {}

    public static String decode(byte[] bytes, @Nullable String contentType) {
        Map<String, String> parameters = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        HttpField.getValueParameters(requireNonNullElse(contentType, ""), parameters);
        String declared = parameters.get("charset");
        Charset charset = declared == null ? TextFiles.charsetOf(bytes) : named(declared);
        return TextFiles.decode(
                bytes, charset, line -> ApiError.bad(ErrorText.say("body_text.does_not_decode", line, charset.name())));
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw ApiError.bad(ErrorText.say("body_text.unknown_charset", name));
        }
    }
}
