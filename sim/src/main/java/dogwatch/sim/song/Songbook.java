package dogwatch.sim.song;

import java.util.List;
import java.util.stream.Stream;

/** The band's own songs, easiest first. */
public final class Songbook {
    public static final List<Song> SONGS = List.of(
            song("Slow Orbit", 92, "R--5R-5-", "K.H.S.H.", "C G Am F C G F C Am Em F C Dm Am F G", """
          E5 - G5 - E5 D5 C5 - | D5 - - B4 G4 - . . | C5 - E5 - A5 - G5 E5 | F5 - - E5 C5 - . .
          E5 - G5 - C6 - B5 G5 | G5 - D5 - B4 - D5 . | A4 C5 F5 - E5 - D5 - | C5 - - - . . . .
          A5 - - G5 E5 - C5 - | B4 - E5 - G5 - . . | A5 - - G5 F5 - A5 - | G5 - E5 - C5 - . .
          D5 E5 F5 - A5 - F5 - | E5 - C5 - A4 - . . | A4 C5 F5 - A5 - G5 F5 | G5 - - - D5 - . .
          """),
            song("Haul the Void", 108, "R-5-R-53", "K.S.K.SH", "Dm Dm C C Dm F C Dm F C Dm Am Bb F C A", """
          A4 - D5 D5 D5 - F5 E5 | D5 - A4 - D5 - . . | G4 - C5 C5 C5 - E5 D5 | C5 - G4 - C5 - . .
          A4 - D5 E5 F5 - G5 - | A5 - F5 A5 C6 - A5 - | G5 E5 C5 D5 E5 - C5 - | D5 - - - D5 - . .
          A5 - - G5 F5 - A5 - | G5 - - F5 E5 - G5 - | F5 E5 D5 E5 F5 - A5 - | E5 - - - A4 - . .
          Bb4 - D5 - F5 - Bb5 - | A5 - F5 - C5 - F5 - | E5 F5 G5 - C5 D5 E5 - | E5 - C#5 - A4 - . .
          """),
            song("Coolant Blues", 116, "R-3-5-85", "KHSHKKSH", "A A D A E D A E D D A A B B E E", """
          A4 C5 C#5 E5 . G5 E5 - | A5 - G5 E5 C5 A4 . . | A4 C5 D5 F#5 . A5 F#5 - | E5 - C5 C#5 A4 - . .
          B4 - E5 E5 . G5 G#5 B5 | A5 - F#5 D5 C5 - D5 - | E5 C5 A4 . G4 A4 - . | . B4 D5 E5 - E5 . .
          A5 - A5 - F#5 A5 C6 - | A5 F#5 D5 - C5 D5 . . | E5 - E5 - C#5 E5 G5 - | E5 C#5 A4 - G4 A4 . .
          B4 Eb5 F#5 - A5 - F#5 - | B5 - A5 F#5 Eb5 - B4 - | E5 G#5 B5 - G#5 E5 D5 - | B4 - E5 . E5 . . .
          """),
            song("Gravity Well", 126, "R8R8R858", "KHSHKHSH", "Em C G D Em C D Em Am Em C G Am Em C B", """
          E5 . E5 G5 B5 - A5 G5 | G5 - E5 C5 E5 G5 E5 - | D5 . D5 G5 B5 - A5 G5 | A5 - F#5 D5 F#5 A5 F#5 -
          E5 . E5 G5 B5 - D6 B5 | C6 - G5 E5 G5 C6 B5 G5 | A5 F#5 D5 F#5 A5 - G5 F#5 | E5 - B4 E5 - - . .
          C6 - B5 A5 E5 - A5 B5 | B5 - A5 G5 E5 - G5 A5 | G5 - F#5 E5 C5 - E5 G5 | D5 - G5 - B5 - . .
          A4 C5 E5 A5 C6 - B5 A5 | B4 E5 G5 B5 G5 - F#5 E5 | C5 E5 G5 C6 B5 - A5 G5 | F#5 Eb5 B4 Eb5 F#5 - B5 -
          """),
            song("Red Alert Reel", 144, "R5R5R535", "KHSKKHSH", "Am G Am Em Am G F Am C G Am Em F C Dm E", """
          A4 C5 E5 C5 A5 E5 C5 E5 | G4 B4 D5 B4 G5 D5 B4 D5 | A4 C5 E5 A5 B5 A5 G5 E5 | G5 E5 D5 B4 E5 - G5 -
          A5 E5 C5 E5 A5 B5 C6 A5 | B5 G5 D5 G5 B5 A5 G5 D5 | F5 A5 F5 C5 D5 C5 B4 G4 | A4 C5 E5 C5 A4 - . .
          G5 - E5 G5 C6 G5 E5 G5 | G5 - D5 G5 B5 G5 D5 G5 | A5 - E5 A5 C6 B5 A5 E5 | G5 E5 B4 E5 G5 - . .
          F5 G5 A5 F5 C6 A5 F5 A5 | E5 F5 G5 E5 C6 G5 E5 G5 | D5 E5 F5 A5 F5 E5 D5 F5 | E5 G#5 B5 G#5 E5 - B4 -
          """));

    private Songbook() {}

    private static Song song(
            String title, int beatsPerMinute, String groove, String drums, String chords, String melody) {
        List<String> bars =
                melody.lines().flatMap(line -> Stream.of(line.split(" \\| "))).toList();
        return new SongOutline(title, beatsPerMinute, List.of(chords.split(" ")), bars, groove, drums).song();
    }
}
