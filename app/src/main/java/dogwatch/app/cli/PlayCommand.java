package dogwatch.app.cli;

import dogwatch.app.format.song.SongFile;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.songs.SongLibrary;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.SongGame;
import dogwatch.sim.song.Voice;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Opens the console on a practice run. */
@Command(name = "play", description = "Goes straight into practice, by default at difficulty 1.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "TYPE", description = "A type from 'dogwatch games'.")
    String type = "";

    @Mixin
    MatchOptions match = new MatchOptions();

    @Option(names = "--song", paramLabel = "FILE", description = "For Music: a StepMania or MIDI file to play.")
    @Nullable
    Path song;

    @Override
    public void run() {
        PracticeRun practiceRun = match.practiceRun(game(type), Difficulty.MIN);
        Consumer<SongLibrary> noteSong = library -> {};
        Path file = song;
        if (file != null) {
            if (!(practiceRun.game() instanceof SongGame)) {
                throw wrongUsage("--song is only for a game that is played to a song, such as music.");
            }
            SongFile read = SongFile.read(file);
            practiceRun = practiceRun.withBooking(new SongChoice(read.at(practiceRun.difficulty()), Voice.LEAD));
            noteSong = library -> library.choose(file, read.music());
        }
        needDisplay("To have a bot play instead, use 'dogwatch simulate " + type + " --bot expert'.");
        program().desktop(program().scenario(), program()::openSession).openAt(practiceRun, noteSong);
    }
}
