package dogwatch.app.cli;

import dogwatch.app.format.Json;
import dogwatch.app.format.song.SongFile;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.Voice;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints what the Music game reads from a song file. */
@Command(name = "song", description = "Reads a StepMania (.sm or .ssc) or MIDI file as Music would.")
final class SongCommand extends Subcommand {
    private static final double MICROS_PER_SECOND = 1e6;

    /** The summary printed by {@code --json}. The onsets are distinct start times, in seconds. */
    record Reading(String title, int notes, List<Double> onsets) {}

    @Parameters(paramLabel = "FILE", description = "The song.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public void run() {
        SongFile song = SongFile.read(file);
        List<Double> onsets = song.onsets().stream()
                .map(at -> Math.round(at * MICROS_PER_SECOND) / MICROS_PER_SECOND)
                .distinct()
                .toList();
        if (json) {
            out().println(Json.write(new Reading(song.title(), song.onsets().size(), onsets)));
            return;
        }
        printLine(
                "%s: %d notes at %d moments, from %.3f s to %.3f s",
                song.title(), song.onsets().size(), onsets.size(), onsets.get(0), onsets.get(onsets.size() - 1));
        for (Song chart : song.charts()) {
            printLine(
                    "  lead %d, bass %d",
                    chart.of(Voice.LEAD).size(), chart.of(Voice.BASS).size());
        }
    }
}
