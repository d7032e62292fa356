package dogwatch.app.http.page;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.Json;
import dogwatch.app.page.PageGames;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Colours;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of the phone page, all read from the jars. */
public final class PageFiles {
    /** Everything comes from the host, nothing is inline, and no script can turn text into markup. */
    public static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
                    + "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

    private static final String OWN = "/dogwatch/app/page/web/";
    private static final Pattern NAME = Pattern.compile("[\\w-]+\\.(js|css|ttf|svg|json)");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "json",
            "application/json",
            "svg",
            "image/svg+xml",
            "ttf",
            "font/ttf");
    private static final Map<String, String> LIBRARIES = Map.of(
            "preact.js", "/META-INF/resources/webjars/preact/10.28.0/dist/preact.module.js",
            "htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");

    /** What a page needs before it has joined. */
    private record Setup(
            String build,
            boolean guarded,
            Map<String, String> words,
            Map<String, Outline> symbols,
            List<Note> press,
            List<Note> error) {}

    private record Outline(String name, String path) {}

    /** Tells this run of the host from any other, which may be another release with other scripts. */
    private final String build = UUID.randomUUID().toString();

    private final PageArt art;

    private final boolean guarded;

    /** A guarded host asks for a join code. */
    public PageFiles(PageGames games, boolean guarded) {
        this.guarded = guarded;
        art = new PageArt(games);
    }

    public String build() {
        return build;
    }

    public void sendPage(Context request) {
        send(request, "index.html", resource(OWN + "index.html"));
    }

    public void send(Context request, String folder, String name) {
        send(
                request,
                name,
                NAME.matcher(name).matches() ? find(folder, name, request.queryParam("tint")) : Optional.empty());
    }

    private Optional<byte[]> find(String folder, String name, @Nullable String tint) {
        return switch (folder) {
            case "scripts" -> resource(OWN + "scripts/" + name);
            case "styles" ->
                name.equals("colours.css")
                        ? Optional.of(colours()).map(PageFiles::bytes)
                        : resource(OWN + "styles/" + name);
            case "lib" -> Optional.ofNullable(LIBRARIES.get(name)).flatMap(PageFiles::resource);
            case "fonts" -> resource("/dogwatch/styles/fonts/" + name);
            case "data" -> Optional.of(name).filter("setup.json"::equals).map(any -> bytes(Json.write(setup())));
            default -> art.find(folder, name, tint).map(PageFiles::bytes);
        };
    }

    private void send(Context request, String name, Optional<byte[]> found) {
        byte[] body = found.orElseThrow(NotFoundResponse::new);
        String tag = '"' + build + '"';
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-cache")
                .header("ETag", tag)
                .contentType(requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1))));
        // Javalin answers 304 by itself when the browser already has this ETag.
        request.result(body);
    }

    private Setup setup() {
        Texts texts = Texts.shared().withBundleOf(PageFiles.class);
        Map<String, String> words = new TreeMap<>();
        ResourceBundle.getBundle(PageFiles.class.getPackageName() + ".text")
                .keySet()
                .forEach(key -> words.put(key, texts.get(key)));
        Stream.of("control.on", "control.off", "talk.back").forEach(key -> words.put(key, texts.get(key)));
        ResourceBundle outlines = ResourceBundle.getBundle("dogwatch.styles.controls.symbols");
        Map<String, Outline> symbols = new TreeMap<>();
        Stream.of(Symbol.values())
                .forEach(symbol -> symbols.put(
                        Keys.of(symbol), new Outline(texts.get(symbol.spoken()), outlines.getString(Keys.of(symbol)))));
        return new Setup(build, guarded, words, symbols, Sounds.PRESS.notes(), Sounds.ERROR.notes());
    }

    /** Writes each of the console's palettes as CSS variables, and a class for each tone. */
    private static String colours() {
        StringBuilder css = new StringBuilder();
        for (Colours palette : Colours.values()) {
            css.append(palette == Colours.STANDARD ? ":root{" : ":root[data-palette=" + Keys.of(palette) + "]{");
            palette.hexCodes()
                    .forEach((tone, code) -> css.append("--")
                            .append(Keys.of(tone))
                            .append(':')
                            .append(code)
                            .append(';'));
            css.append("}\n");
        }
        Keys.all(Tone.class)
                .forEach(tone -> css.append(".tone-")
                        .append(tone)
                        .append("{--tone:var(--")
                        .append(tone)
                        .append(")}\n"));
        return css.toString();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static Optional<byte[]> resource(String path) {
        try (InputStream in = PageFiles.class.getResourceAsStream(path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
