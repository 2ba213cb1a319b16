# Word lists for rebuilding episodes. Phrases are matched as whole words, in any letter case.

# Concepts that state sepsis.
sepsis: [sepsis, septic shock, urosepsis]

# Concepts whose cause is taken as the cause of sepsis, besides those.
infection: [infection, bacteremia, systemic inflammatory response syndrome]

# Concepts that say too little to be an event.
vague: [
  symptom, complaint, complication, disease, illness, sickness, abnormality, anomaly, defect, deficit,
  lesion, recurrence, exacerbation, flare, damage, disorder, condition, syndrome, dysfunction,
  enhancement, thickening, dilation, enlargement, infection]

# "Sepsis <phrase> pneumonia".
caused_by: [
  due to, d/t, secondary to, 2/2, caused by, from, in the setting of, in setting of, i/s/o, related to,
  complicating, attributed to, resulting from, originating from, arising from, because of, source,
  source is, source likely]

# "Pneumonia <phrase> sepsis".
causes: [
  caused, causing, leading to, led to, complicated by, complicated with, c/b, resulting in,
  resulted in, progressing to, progressed to, with resultant, induced]

# One of these between two findings means that the phrase does not link them.
not_in_cause: [
  "no", not, and, but, or, unlikely, less likely, intubated, reintubated, transferred, requiring,
  required, started, held, osh]

# Signs of sepsis, which "sepsis in the setting of fever" does not give as its cause.
never_cause: [
  fever, rigors, chills, hypothermia, hypotension, tachycardia, tachypnea, hypoxia, leukocytosis,
  systemic inflammatory response syndrome]

# A finding with one of these is still there as the note is written.
continuing: [
  remains, remained, still, continues, continued, continuing, ongoing, persists, persistent,
  persisting, unchanged, since]

# A word before one of these makes it another thing, as "portal" does, so it absorbs no wording.
never_general: [
  hypertension, depression, emphysema, tachycardia, arrest, shock, distress, failure, purpura,
  impairment, insufficiency, deficiency, deviation, irritation, apnea, dissection, regurgitation]
