package dogwatch.app.cli;

import dogwatch.app.format.Json;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.format.song.SongFolder;
import dogwatch.app.format.song.SongSound;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.Voice;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints what the Music game reads from a song file, or finds in the songs folder. */
@Command(
        name = "song",
        description =
                "Reads a StepMania (.sm or .ssc) or MIDI file and its sound as Music would. With no file, lists the songs folder.")
final class SongCommand extends Subcommand {
    private static final double MICROS_PER_SECOND = 1e6;

    /** The summary printed by {@code --json}. The onsets are distinct start times, in seconds. A MIDI file has no sound. */
    record Reading(String title, int notes, List<Double> onsets, SongSound.@Nullable Check sound) {}

    /** One song of the songs folder, as {@code --json} prints it. */
    record Listed(String pack, String title, String artist, String file) {}

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The song.")
    @Nullable
    Path file;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public void run() {
        SongFolder folder = SongFolder.in(program().dataFolder());
        if (file == null) {
            list(folder);
        } else {
            read(file, folder);
        }
    }

    private void list(SongFolder folder) {
        SongFolder.Listing listing = folder.list();
        listing.notices().forEach(err()::println);
        List<Listed> songs = listing.songs().stream()
                .map(song -> new Listed(
                        song.pack(), song.title(), song.artist(), song.file().toString()))
                .toList();
        if (json) {
            out().println(Json.write(songs));
            return;
        }
        songs.forEach(song -> printLine("%s: %s", song.title(), song.file()));
        printLine("%d %s in %s", songs.size(), songs.size() == 1 ? "song" : "songs", folder.path());
    }

    private void read(Path path, SongFolder folder) {
        SongFile song = SongFile.read(path);
        Song hardest = song.at(Difficulty.MAX);
        Optional<SongSound.Check> sound =
                song.musicOf(hardest).map(music -> SongSound.check(path, folder.boundaryOf(path), music, hardest));
        List<Double> onsets = song.onsets().stream()
                .map(at -> Math.round(at * MICROS_PER_SECOND) / MICROS_PER_SECOND)
                .distinct()
                .toList();
        if (json) {
            out().println(Json.write(new Reading(song.title(), song.onsets().size(), onsets, sound.orElse(null))));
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
        sound.ifPresent(this::print);
    }

    private void print(SongSound.Check sound) {
        if (sound.file() != null && sound.format() != null) {
            printLine("Sound: %s, %s, %.1f s", sound.file(), sound.format(), sound.seconds());
        }
        if (sound.fault() != null) {
            printLine("%s The synthesiser plays %s.", sound.fault(), sound.seconds() > 0 ? "the rest" : "instead");
        }
    }
}
