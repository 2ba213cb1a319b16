# Wordings that state a label. They are model-written regular expressions, matched as whole words in
# any letter case. They are looked for in every corpus, along with the names of a task's classes.

# A header is removed with the rest of its line.
headers:
  diagnosis: &diagnosis ['(?:admitting|admission|admit|primary|principal|final) diagnos[ie]s', 'diagnos[ie]s\s?:', 'dx']
  admission_type: *diagnosis
  mortality: ['disposition\s?:', 'discharge condition\s?:']

tasks:
  mortality: [
    died, dies, die, dying, dead, 'deaths?', deceased, decedent, 'expire[ds]?', passed away, pronounced,
    demise, 'fatal(?:ity|ly)?', 'autops(?:y|ies)', 'post.?mortem', coroner, medical examiner, morgue,
    funeral, cmo, 'comfort (?:measures|care)', 'withdrawal of (?:care|support)', 'surviv(?:ed|or)',
    'call(?:ed)?.?out', 'transfer(?:red)? to (?:the )?(?:floor|ward)', 'discharged(?: home)?',
    recovered]
  admission_type: [
    'elective(?:ly)?', 'urgent(?:ly)?', 'emergen(?:t|tly|cy)', sda, 'same.day admi\w+',
    'planned (?:admission|procedure|surgery|operation)', 'scheduled (?:admission|surgery)']
  length_of_stay: [
    length of stay, los, '(?:hospital|icu|micu|sicu|ccu) day\W{0,2}\d+', 'hd\W{0,2}\d+',
    '(?:hospitali[sz]\w+|admitted|hospital|inpatient) (?:for|x)\W?\w+\W?(?:days?|weeks?|nights?|months?)',
    '\w+.(?:day|week|night)s? (?:hospital stay|stay|hospitali[sz]ation|admission|in (?:the )?hospital)']
  gender: [
    'males?', 'females?', man, woman, gentleman, lady, boy, girl, he, she, him, his, her, hers, himself,
    herself, mr, mrs, ms, m, f, '\d*y[or]?[wbh]?[mf]', '\d+[mf]']
  age: [
    '\d+\W{0,2}(?:y/?o[a-z]{0,2}|y\.o|y[mf]|(?:years?|yrs?|y)\W{0,2}(?:old|of age)|[mf])',
    '\d+\W?(?:years?|yrs?) (?:male|female|man|woman)', 'aged?(?: over| of)?\W{0,2}\d+', elderly]
  ethnicity: [
    white, caucasian, black, 'african(?:.american)?', hispanic, 'latin[oax]', asian, 'aa[mf]',
    '(?:\d*yo)?[wb][mf]']

# Other ways to write a class's name, or one part of it between commas.
classes:
  sepsis: [septic, septicemia, urosepsis]
  pneumonia: [pna]
  coronary artery disease: [cad]
  intracranial hemorrhage: [ich, 'intracranial bleed\w*', head bleed]
  gastrointestinal bleed: ['[ul]?gib', '(?:upper |lower )?gi bleed\w*']
  fracture: [fx, fxs]
  laceration: [lac, lacs]
  contusions: ['bruis\w+']
  abr: ['abrasions?']
  internal injury: [chi, 'head inj\w*']
  admitted: [admit, admission, 'hospitali[sz]ed']

# A class with one of these names is not stated by it.
not_names: ['yes', 'no', 'true', 'false', none, other, unknown, positive, negative, high, low]
