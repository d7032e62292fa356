package dogwatch.app.tools.bench;

import java.util.ArrayList;
import java.util.List;

/** Times launches from outside, alternating with those of a bare window. Each process reports once drawn, and exits. */
public final class LaunchBench {
    /** An environment variable that makes the console report when its start screen is usable, and then quit. */
    public static final String TIMED = "DOGWATCH_TIME_START";

    private static final int LAUNCHES = 9;

    /** The times of the bare window, of Dogwatch with no class archive, and of Dogwatch through its launcher. */
    public record Launches(Timings bare, Timings noArchive, Timings console) {}

    private LaunchBench() {}

    /** Times launches on an existing data folder, using the launcher that started this process if there is one. */
    public static Launches run(String bareWindow, String main) {
        try (TempDataFolder folder = TempDataFolder.create()) {
            String launcher = System.getenv("DOGWATCH_LAUNCHER");
            List<String> noArchive =
                    ChildProcess.of(main, "--data-dir", folder.path().toString());
            List<String> console = launcher == null
                    ? noArchive
                    : List.of(launcher, "--data-dir", folder.path().toString());
            time(console);
            Launches launches = new Launches(
                    new Timings("bare window", new ArrayList<>()),
                    new Timings("no class archive", new ArrayList<>()),
                    new Timings("by the launcher", new ArrayList<>()));
            for (int launch = 0; launch < LAUNCHES; launch++) {
                launches.bare().millis().add(time(ChildProcess.of(bareWindow)));
                launches.noArchive().millis().add(time(noArchive));
                launches.console().millis().add(time(console));
            }
            return launches;
        }
    }

    private static double time(List<String> command) {
        ProcessBuilder launch = new ProcessBuilder(command);
        launch.environment().put(TIMED, "yes");
        List<Double> said = new ArrayList<>();
        long start = System.nanoTime();
        ChildProcess.run(launch, line -> said.add(Timings.millisIn(System.nanoTime() - start)));
        return said.get(0);
    }
}
