# The words that Punchboard prints of its own accord, each with its translations. The translations are model-written.
# Kits name these phrases under `words`, so one that is reworded here must still answer to its old wording.

# Footers
"Page {page} of {pages}": {de: "Seite {page} von {pages}", fr: "Page {page} sur {pages}", es: "Página {page} de {pages}"}
"Backs page {page} of {pages}":
  {de: "Rückseiten, Seite {page} von {pages}", fr: "Dos, page {page} sur {pages}", es: "Dorsos, página {page} de {pages}"}
"version {version}": {de: "Version {version}", fr: "version {version}", es: "versión {version}"}
left blank for two-sided printing:
  de: bleibt für den beidseitigen Druck leer
  fr: laissée vide pour l’impression recto verso
  es: en blanco para imprimir a doble cara
"backs of page {page}": {de: "Rückseiten zu Seite {page}", fr: "dos de la page {page}", es: "dorsos de la página {page}"}
"tile {tile} of {board}": {de: "Teil {tile} von {board}", fr: "partie {tile} de {board}", es: "sección {tile} de {board}"}
"Glue {tile} here": {de: "{tile} hier aufkleben", fr: "Collez {tile} ici", es: "Pega {tile} aquí"}
Icons by Lorc, Delapouite and other artists of game-icons.net, CC BY 3.0:
  de: Symbole von Lorc, Delapouite und anderen Mitwirkenden von game-icons.net, CC BY 3.0
  fr: Icônes de Lorc, Delapouite et d’autres artistes de game-icons.net, CC BY 3.0
  es: Iconos de Lorc, Delapouite y otros artistas de game-icons.net, CC BY 3.0

# Amounts
"{count} card": {de: "{count} Karte", fr: "{count} carte", es: "{count} carta"}
"{count} cards": {de: "{count} Karten", fr: "{count} cartes", es: "{count} cartas"}
"{count} counter": {de: "{count} Marker", fr: "{count} pion", es: "{count} ficha"}
"{count} counters": {de: "{count} Marker", fr: "{count} pions", es: "{count} fichas"}
"{count} chit": {de: "{count} Plättchen", fr: "{count} jeton", es: "{count} ficha numerada"}
"{count} chits": {de: "{count} Plättchen", fr: "{count} jetons", es: "{count} fichas numeradas"}
"{count} stand-up": {de: "{count} Aufsteller", fr: "{count} figurine", es: "{count} figura"}
"{count} stand-ups": {de: "{count} Aufsteller", fr: "{count} figurines", es: "{count} figuras"}
"{count} die": {de: "{count} Würfel", fr: "{count} dé", es: "{count} dado"}
"{count} dice": {de: "{count} Würfel", fr: "{count} dés", es: "{count} dados"}
"{count} box": {de: "{count} Schachtel", fr: "{count} boîte", es: "{count} caja"}
"{count} boxes": {de: "{count} Schachteln", fr: "{count} boîtes", es: "{count} cajas"}
"{count} board": {de: "{count} Spielplan", fr: "{count} plateau", es: "{count} tablero"}
"{count} boards": {de: "{count} Spielpläne", fr: "{count} plateaux", es: "{count} tableros"}
"{count} tile": {de: "{count} Legeplättchen", fr: "{count} tuile", es: "{count} loseta"}
"{count} tiles": {de: "{count} Legeplättchen", fr: "{count} tuiles", es: "{count} losetas"}
"{count} domino": {de: "{count} Dominostein", fr: "{count} domino", es: "{count} ficha de dominó"}
"{count} dominoes": {de: "{count} Dominosteine", fr: "{count} dominos", es: "{count} fichas de dominó"}
"{count} dial": {de: "{count} Drehscheibe", fr: "{count} cadran", es: "{count} dial"}
"{count} dials": {de: "{count} Drehscheiben", fr: "{count} cadrans", es: "{count} diales"}
"{count} sheet": {de: "{count} Blatt", fr: "{count} feuille", es: "{count} hoja"}
"{count} sheets": {de: "{count} Blätter", fr: "{count} feuilles", es: "{count} hojas"}
"{count} piece": {de: "{count} Teil", fr: "{count} pièce", es: "{count} pieza"}
"{count} pieces": {de: "{count} Teile", fr: "{count} pièces", es: "{count} piezas"}
"{amount} in {tiles} tiles":
  {de: "{amount} in {tiles} Teilen", fr: "{amount} en {tiles} parties", es: "{amount} en {tiles} secciones"}

# The assembly guide
Print-and-play kit: {de: Print-and-Play-Spiel, fr: Jeu à imprimer, es: Juego para imprimir}
assembly guide: {de: Bastelanleitung, fr: guide de montage, es: guía de montaje}
What is in the kit: {de: Spielmaterial, fr: Contenu du jeu, es: Contenido del juego}
"page {pages}": {de: "Seite {pages}", fr: "page {pages}", es: "página {pages}"}
"pages {pages}": {de: "Seiten {pages}", fr: "pages {pages}", es: "páginas {pages}"}
"{pages} (odd)": {de: "{pages} (ungerade)", fr: "{pages} (impaires)", es: "{pages} (impares)"}
"and {count} more, named at the foot of their pages":
  de: "und {count} weitere, unten auf ihren Seiten benannt"
  fr: "et {count} autres, nommés au bas de leurs pages"
  es: "y {count} más, indicados al pie de sus páginas"
Print: {de: Drucken, fr: Imprimer, es: Imprimir}
Pages: {de: Seiten, fr: Pages, es: Páginas}
Print on: {de: Material, fr: Support, es: Material}
Sides: {de: Druck, fr: Faces, es: Caras}
Sheets: {de: Bögen, fr: Feuilles, es: Hojas}
The rest: {de: Der Rest, fr: Le reste, es: El resto}
Other stocks: {de: Anderes Material, fr: Autres supports, es: Otros materiales}
card: {de: Karton, fr: carton, es: cartulina}
paper: {de: Papier, fr: papier, es: papel}
one-sided: {de: einseitig, fr: recto, es: una cara}
two-sided: {de: beidseitig, fr: recto verso, es: doble cara}
portrait: {de: Hochformat, fr: portrait, es: vertical}
landscape: {de: Querformat, fr: paysage, es: horizontal}
Scale: {de: Größe, fr: Échelle, es: Escala}
100% or “actual size”, never “fit to page”. Measure the ruler on the first sheet.:
  de: 100 % oder „Tatsächliche Größe“, nie „Anpassen“. Miss das Lineal auf dem ersten Bogen nach.
  fr: 100 % ou « taille réelle », jamais « ajuster ». Mesurez la règle de la première feuille.
  es: 100 % o «tamaño real», nunca «ajustar». Mide la regla de la primera hoja.
long edge: {de: lange Kante, fr: bord long, es: borde largo}
short edge: {de: kurze Kante, fr: bord court, es: borde corto}
"Flip on the {edge}. The whole file can go two-sided in one run.":
  de: "Über die {edge} wenden. Die ganze Datei lässt sich auf einmal beidseitig drucken."
  fr: "Retournez sur le {edge}. Tout le fichier peut s’imprimer recto verso en une fois."
  es: "Voltea por el {edge}. Todo el archivo se puede imprimir a doble cara de una vez."
Backs: {de: Rückseiten, fr: Dos, es: Dorsos}
"Glue them on, or feed the fronts again, flipped on the {edge}.":
  de: "Aufkleben, oder die Vorderseiten über die {edge} wenden und erneut einlegen."
  fr: "Collez-les, ou réinsérez les rectos retournés sur le {edge}."
  es: "Pégalos, o vuelve a cargar los anversos volteados por el {edge}."
Printer: {de: Drucker, fr: Imprimante, es: Impresora}
These pages are adjusted for one printer, and may not line up on another.:
  de: Diese Seiten sind auf einen Drucker abgestimmt und können auf einem anderen versetzt sein.
  fr: Ces pages sont réglées pour une imprimante et peuvent être décalées sur une autre.
  es: Estas páginas están ajustadas a una impresora y pueden no coincidir en otra.
Cut, fold and glue: {de: "Schneiden, falten und kleben", fr: "Découper, plier et coller", es: "Cortar, doblar y pegar"}
Cut solid lines: {de: Durchgezogene Linien schneiden, fr: Coupez les traits pleins, es: Corta las líneas continuas}
Cut solid lines, and from cross to cross:
  de: An Linien und von Kreuz zu Kreuz schneiden
  fr: Coupez les traits pleins et de croix en croix
  es: Corta las líneas continuas y de cruz a cruz
Cut solid lines, and from tick to tick:
  de: An Linien und von Marke zu Marke schneiden
  fr: Coupez les traits pleins et entre les repères
  es: Corta las líneas continuas y de marca a marca
Score and fold dotted lines:
  {de: Punktlinien rillen und falten, fr: Rainez et pliez les pointillés, es: Marca y dobla las punteadas}
Glue hatched flaps: {de: Schraffierte Laschen kleben, fr: Collez les rabats hachurés, es: Pega las solapas rayadas}
Fronts and backs: {de: Vorder- und Rückseiten, fr: Faces et dos, es: Anversos y dorsos}
Fold the whole sheet on its dotted line, print outwards. Glue it shut, let it dry, then cut.:
  de: Den Bogen an der Punktlinie falten, Druck nach außen. Verkleben, trocknen lassen, dann schneiden.
  fr: Pliez la feuille sur le pointillé, impression dehors. Collez, laissez sécher, puis découpez.
  es: Dobla la hoja por la línea punteada, con lo impreso hacia fuera. Pega, deja secar y corta.
Glue each page of backs behind the page it names, lined up against the light. Then cut.:
  de: Jede Rückseite gegen das Licht ausrichten und hinter die genannte Seite kleben. Dann schneiden.
  fr: Collez chaque page de dos derrière la page indiquée, alignée à contre-jour. Puis découpez.
  es: Pega cada página de dorsos tras la página que indica, alineada al trasluz. Luego corta.
Fold-over pieces: {de: Faltteile, fr: Pièces à replier, es: Piezas plegadas}
Fold in half, print outwards, and glue the halves together.:
  de: Mittig falten, Druck nach außen, und die Hälften verkleben.
  fr: Pliez en deux, impression dehors, et collez les deux moitiés.
  es: Dobla por la mitad, con lo impreso hacia fuera, y pega las mitades.
Three-sided stand-ups: {de: Dreiecksaufsteller, fr: Figurines à trois faces, es: Figuras de tres caras}
Fold into a triangle and glue the end tab inside. Glue the flaps underneath.:
  de: Zum Dreieck falten und die Endlasche innen festkleben. Die Laschen unten verkleben.
  fr: Pliez en triangle et collez la languette à l’intérieur. Collez les rabats dessous.
  es: Dobla en triángulo y pega la pestaña por dentro. Pega las solapas por debajo.
Tent stand-ups: {de: Dachaufsteller, fr: Figurines en chevalet, es: Figuras de caballete}
Fold at the ridge. Turn the base under, and glue the flap to it.:
  de: Am First falten. Den Boden unterschlagen und die Lasche daran kleben.
  fr: Pliez au sommet. Rabattez la base dessous et collez-y le rabat.
  es: Dobla por la cima. Pliega la base hacia abajo y pégale la solapa.
Dice: {de: Würfel, fr: Dés, es: Dados}
Crease every fold, then glue the flaps inside. Close the lid last.:
  de: Alle Kanten vorfalzen, dann die Laschen innen festkleben. Den Deckel zuletzt schließen.
  fr: Marquez tous les plis, puis collez les rabats à l’intérieur. Fermez le dessus en dernier.
  es: Marca todos los pliegues y pega las solapas por dentro. Cierra la tapa al final.
Dials: {de: Drehscheiben, fr: Cadrans, es: Diales}
Cut out the notch and pierce both centres. Join the cover to its wheel with a split pin.:
  de: Die Kerbe ausschneiden, beide Mitten lochen und die Scheiben mit einer Musterklammer verbinden.
  fr: Découpez l’encoche, percez les deux centres et reliez les disques par une attache parisienne.
  es: Recorta la muesca, perfora los dos centros y une los discos con un encuadernador.
Tuck box: {de: Faltschachtel, fr: Étui, es: Estuche}
Glue the long flap inside to make a tube. Close the bottom, then tuck in the lid.:
  de: Die lange Lasche innen festkleben. Den Boden schließen, dann den Deckel einstecken.
  fr: Collez le long rabat à l’intérieur pour former un tube. Fermez le fond, puis le couvercle.
  es: Pega la solapa larga por dentro para formar un tubo. Cierra el fondo y mete la tapa.
Cut out the tiles. Glue each over its neighbours’ hatched strips so that the diamonds meet.:
  de: Die Teile ausschneiden und so auf die schraffierten Streifen kleben, dass sich die Rauten treffen.
  fr: Découpez les parties. Collez-les sur les bandes hachurées voisines en joignant les losanges.
  es: Recorta las secciones. Pégalas sobre las franjas rayadas vecinas, uniendo los rombos.
Good to know: {de: Gut zu wissen, fr: Bon à savoir, es: Conviene saber}
"Bots found it playable. Their games took about {rounds} rounds.":
  de: "Bots haben es für spielbar befunden. Ihre Partien dauerten etwa {rounds} Runden."
  fr: "Des bots l’ont jugé jouable. Leurs parties ont duré environ {rounds} tours de table."
  es: "Los bots lo han encontrado jugable. Sus partidas duraron unas {rounds} rondas."
Bots have not shown that it is playable.:
  de: Bots haben nicht gezeigt, dass es spielbar ist.
  fr: Les bots n’ont pas montré qu’il est jouable.
  es: Los bots no han demostrado que sea jugable.
"{title}: there is nothing new to print.":
  de: "{title}: Es gibt nichts Neues zu drucken."
  fr: "{title} : il n’y a rien de nouveau à imprimer."
  es: "{title}: no hay nada nuevo que imprimir."
"Take out of the box:": {de: "Aus der Schachtel nehmen:", fr: "À retirer de la boîte :", es: "Saca de la caja:"}

# The rulebook
Rulebook: {de: Spielregeln, fr: Règles du jeu, es: Reglamento}
"{count} player": {de: "{count} Person", fr: "{count} joueur", es: "{count} jugador"}
"{count} players": {de: "{count} Personen", fr: "{count} joueurs", es: "{count} jugadores"}
"{least} to {most}": {de: "{least} bis {most}", fr: "{least} à {most}", es: "{least} a {most}"}
Contents: {de: Inhalt, fr: Sommaire, es: Índice}
Setting up: {de: Aufbau, fr: Mise en place, es: Preparación}
How to play: {de: Spielablauf, fr: Déroulement, es: Cómo se juega}
The end of the game: {de: Spielende, fr: Fin de la partie, es: Fin de la partida}
Glossary: {de: Glossar, fr: Glossaire, es: Glosario}
Notes: {de: Notizen, fr: Notes, es: Notas}
Note: {de: Hinweis, fr: Remarque, es: Nota}
Tip: {de: Tipp, fr: Conseil, es: Consejo}
Example: {de: Beispiel, fr: Exemple, es: Ejemplo}
Warning: {de: Achtung, fr: Attention, es: Atención}
Components: {de: Spielmaterial, fr: Matériel, es: Componentes}
Card index: {de: Kartenübersicht, fr: Liste des cartes, es: Lista de cartas}
Name: {de: Name, fr: Nom, es: Nombre}
Copies: {de: Anzahl, fr: Exemplaires, es: Copias}
"Set in {fonts}.": {de: "Gesetzt in {fonts}.", fr: "Composé en {fonts}.", es: "Compuesto en {fonts}."}
"{fonts}, under the SIL Open Font Licence":
  de: "{fonts}, unter der SIL Open Font License"
  fr: "{fonts}, sous la licence SIL Open Font"
  es: "{fonts}, con la licencia SIL Open Font"
"{bundled}; and in {own}": {de: "{bundled}; und in {own}", fr: "{bundled} ; et en {own}", es: "{bundled}; y en {own}"}
"{others} and {last}": {de: "{others} und {last}", fr: "{others} et {last}", es: "{others} y {last}"}
