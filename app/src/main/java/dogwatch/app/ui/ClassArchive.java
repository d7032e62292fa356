package dogwatch.app.ui;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Starts the creation of the class-data sharing archive. The installed launcher does the rest. */
final class ClassArchive {
    /** The system property in which a launcher that found no archive names the program that creates one. */
    private static final String MAKER = "dogwatch.archiveMaker";

    private ClassArchive() {}

    /**
     * Call when start-up is over, as the archive holds the classes loaded so far. The program that creates it runs in
     * the background, and may outlive this process.
     */
    static void makeIfAsked() {
        String maker = System.getProperty(MAKER);
        if (maker == null) {
            return;
        }
        try {
            new ProcessBuilder(maker)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            Logger.getLogger(ClassArchive.class.getName()).log(Level.INFO, "Could not make the class archive", e);
        }
    }
}
