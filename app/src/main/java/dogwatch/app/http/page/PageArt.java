package dogwatch.app.http.page;

import static java.util.Objects.requireNonNull;

import dogwatch.app.page.PageGames;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.Colours;
import dogwatch.styles.Tone;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The console's art, coloured for a browser. A picture that is shown in an image element cannot read the page's variables. */
final class PageArt {
    private static final Pattern COLOUR = Pattern.compile("var\\(--([a-z]+)\\)");
    private static final Pattern OUTER_TAGS = Pattern.compile("<svg[^>]*>|</svg>");
    private static final Map<String, String> PACKAGES = Map.ofEntries(
            Map.entry("portraits", "stations/portraits"),
            Map.entry("space", "stations/space"),
            Map.entry("plan", "stations/shipplan"),
            Map.entry("tools", "stations/hand"),
            Map.entry("refits", "stations/kit"),
            Map.entry("campaign", "stations/campaign"),
            Map.entry("chart", "stations/campaign/chart"),
            Map.entry("port", "stations/campaign/port"),
            Map.entry("endings", "stations/campaign/ending"),
            Map.entry("goods", "styles/goods"),
            Map.entry("menu", "app/ui/menu"),
            Map.entry("window", "app/ui/window"));

    private final PageGames games;
    private final Map<Tone, String> colours = Colours.STANDARD.hexCodes();

    PageArt(PageGames games) {
        this.games = games;
    }

    Optional<String> find(String folder, String name, @Nullable String tintName) {
        Tone tint = Optional.ofNullable(tintName)
                .flatMap(given -> Keys.parse(Tone.class, given))
                .orElse(Tone.TEXT);
        return source(folder, name)
                .map(svg -> COLOUR.matcher(svg)
                        .replaceAll(use -> requireNonNull(
                                colours.get(Keys.parse(Tone.class, use.group(1)).orElse(tint)))));
    }

    private Optional<String> source(String folder, String name) {
        if (folder.equals("covers")) {
            return games.screenPackage(name.replace(".svg", ""))
                    .flatMap(screen -> read("/" + screen.replace('.', '/') + "/art/cover.svg"));
        }
        Optional<String> svg =
                Optional.ofNullable(PACKAGES.get(folder)).flatMap(place -> read("/dogwatch/" + place + "/art/" + name));
        return folder.equals("portraits") ? svg.map(shoulders -> withHead(shoulders, name)) : svg;
    }

    /** The hands' portraits hold only their shoulders, because their heads are shared with the lounge's games. All have one origin. */
    private static String withHead(String portrait, String name) {
        return read("/dogwatch/styles/faces/art/" + name.replace(".svg", "-head.svg"))
                .map(head -> OUTER_TAGS
                        .matcher(head
                                + read("/dogwatch/styles/faces/art/face-calm.svg")
                                        .orElseThrow())
                        .replaceAll(""))
                .map(head -> portrait.replace("</svg>", head + "</svg>"))
                .orElse(portrait);
    }

    private static Optional<String> read(String path) {
        return PageFiles.resource(path).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
    }
}
