package dogwatch.app.ui.menu;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.ScenarioLibrary;
import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sounds;
import java.nio.file.Path;
import java.util.List;

/** Tells the player why a scenario file cannot be played. */
public record ScenarioFaults(Console console, Look look) {
    private static final int FAULTS_SHOWN = 4;

    public void show(Path file, Throwable failure) {
        look.play(Sounds.ERROR);
        console.showDialog(
                look.text("scenarios.faulty.caption"),
                look.text("scenarios.faulty.title"),
                firstOf(file, ErrorText.describe(failure)));
    }

    /** Returns the first few faults, each naming the file without its folder. */
    String firstOf(Path file, String all) {
        List<String> faults = all.replace(ScenarioLibrary.absolute(file).toString(), String.valueOf(file.getFileName()))
                .lines()
                .toList();
        String shown = String.join("\n\n", faults.subList(0, Math.min(faults.size(), FAULTS_SHOWN)));
        return faults.size() > FAULTS_SHOWN
                ? shown + "\n\n" + look.text("scenarios.faulty.more", faults.size() - FAULTS_SHOWN)
                : shown;
    }
}
