package dogwatch.app.cli;

import dogwatch.app.store.SettingsFile;
import dogwatch.app.tools.screenshots.ScreenshotTour;
import dogwatch.styles.Preferences;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Saves screenshots of the main screens and the games. */
@Command(
        name = "screenshots",
        description = "Saves screenshots of the main screens and of each game as PNG files. Needs no display.")
final class ScreenshotsCommand extends Subcommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[xX\u00d7](\\d{1,5})");
    private static final int SHORTEST_SIDE = 320;
    private static final int LONGEST_SIDE = 4096;
    private static final int USUAL_DIFFICULTY = 3;

    @Parameters(paramLabel = "DIR", description = "Where the pictures go.")
    Path folder = Path.of("");

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    String size = "1920x1080";

    @Option(names = "--my-settings", description = "Uses the UI scale and the colours of the stored settings.")
    boolean mySettings;

    @Mixin
    PictureOptions games = new PictureOptions();

    @Override
    public void run() {
        Matcher sides = SIZE.matcher(size.strip());
        if (!sides.matches()) {
            throw wrongUsage("write --size as in 1366x768, not '" + size + "'.");
        }
        ScreenshotTour.Plan plan = new ScreenshotTour.Plan(
                games.practiceRuns(this, USUAL_DIFFICULTY),
                games.only == null,
                side(sides.group(1)),
                side(sides.group(2)),
                mySettings ? new SettingsFile(program().dataFolder()).peek() : Preferences.DEFAULT);
        ScreenshotTour.run(program().games(), plan, folder, out()::println);
    }

    private int side(String digits) {
        int pixels = Integer.parseInt(digits);
        if (pixels < SHORTEST_SIDE || pixels > LONGEST_SIDE) {
            throw wrongUsage("each side of --size must be from " + SHORTEST_SIDE + " to " + LONGEST_SIDE
                    + " pixels, not " + pixels + ".");
        }
        return pixels;
    }
}
